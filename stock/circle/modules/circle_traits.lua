-- What a character is by Circle's rules, and what the tables say of that.
local almanac = require("almanac")
local rules = require("dg_rules")
local stats = require("stats")

local traits = {}

traits.HOUR = world.seconds(almanac.hour)
rules.HOUR = traits.HOUR -- triggers read the time from the calendar too

local YEAR = 17 * 35 * 24 * traits.HOUR
local FIRST_AGE, BEST_SCORE, BEST_PLAYER_SCORE, LEANING = 17, 25, 18, 350
local EXTRA_STRENGTH_STEPS = { 50, 75, 90, 99, 100 }

---@type table
traits.tables = world.data("circle_tables")

traits.declares = {
  character = {
    {
      "alignment",
      "integer",
      "It is good from 350 up, and evil from -350 down",
      default = 0,
      min = -1000,
      max = 1000,
    },
    { "extra_strength", "integer", "The hundredths past a `strength` of 18", min = 0, max = 100 },
  },
}

---The numbers of its class. One who has none counts as a warrior.
---@param who Entity
---@return table
function traits.class(who)
  return traits.tables.classes[who:get("class", "")] or traits.tables.classes.warrior
end

---@param who Entity
---@param column string Such as "thaco"
---@param level? integer
---@return integer
function traits.by_level(who, column, level)
  local values = traits.class(who)[column]
  return values[math.max(1, math.min(#values, math.floor(level or who:effective("level"))))]
end

---@param who Entity
---@param name string Such as "dexterity"
---@return integer score, integer excess What the limit cut off
function traits.score(who, name)
  local sum = math.floor(stats.get(who, name))
  local score = math.max(0, math.min(who.is_player and BEST_PLAYER_SCORE or BEST_SCORE, sum))
  return score, math.max(0, sum - score)
end

---What a score gives, as in `traits.bonus(who, "strength", "damage")`.
---@param who Entity
---@param name string
---@param column string
---@return integer
function traits.bonus(who, name, column)
  local row, excess = traits.score(who, name)
  local extra = name == "strength" and row == 18 and who:get("extra_strength", 0) + 10 * excess or 0
  for step = 1, extra > 0 and #EXTRA_STRENGTH_STEPS or 0 do
    row = BEST_SCORE + step
    if extra <= EXTRA_STRENGTH_STEPS[step] then break end
  end
  return traits.tables[name][column][row + 1]
end

---@param room Entity
---@return {cost: integer, sign: string, needs: string[]?}
function traits.sector(room)
  return traits.tables.sectors[room:get("sector", "inside")] or traits.tables.sectors.inside
end

---@param who Entity
---@return "good"|"evil"|"neutral"
function traits.leaning(who)
  local alignment = who:effective("alignment")
  return alignment >= LEANING and "good" or alignment <= -LEANING and "evil" or "neutral"
end

---In the game's years, which pass while the server runs.
---@param who Entity
---@return integer
function traits.age(who)
  local years = (world.time() - who:get("born", world.time())) / YEAR
  return FIRST_AGE + math.floor(years + stats.get(who, "added_age"))
end

---The seconds until the first beat that is more than `least` seconds away. All share a beat.
---@param period number
---@param least number
---@return number
function traits.until_beat(period, least)
  return least + period - (world.time() + least) % period
end

---Rounds towards 0, as the tables expect.
---@param number number
---@return integer
function traits.truncate(number)
  return number < 0 and math.ceil(number) or math.floor(number)
end

return traits
