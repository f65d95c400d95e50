-- New characters, experience, levels, titles and practice.
local creation = require("creation")
local experience = require("experience")
local lists = require("lists")
local stats = require("stats")
local traits = require("circle_traits")
local vitals = require("vitals")

require("classes") -- so that its gains are made before those here

local levels = {}

local FIRST_POOLS = { hp = 10, mp = 100, mv = 82 }
local MOST_GAIN, MOST_LOSS, MOST_MANA_GAIN, LEVELS_PER_TITLE = 100000, 500000, 10, 3

-- A world's own attribute of one of these names wins.
local SETTINGS = { heal_every = traits.HOUR, max_level = 30, corpse_decay = 5 * traits.HOUR }

world.extend("settings", {
  get = function(original, name)
    return SETTINGS[name] and world.get(name) == nil and SETTINGS[name] or original(name)
  end,
})

creation.add({
  name = "sex",
  order = 5,
  ask = world.message("circle.ask_sex"),
  choices = {
    { key = "male", name = world.message("circle.male") },
    { key = "female", name = world.message("circle.female") },
  },
  apply = function(who, sex) who:set("pronouns", sex == "male" and "he" or "she") end,
})

---@param who Entity
---@param level integer
---@return string
function levels.title(who, level)
  local titles = traits.class(who).titles
  local rank = math.max(1, math.min(#titles, (level - 1) // LEVELS_PER_TITLE + 1))
  return world.message("circle.title", { title = titles[rank] })
end

---@param who Entity
function levels.entitle(who) who:set("title", levels.title(who, who:effective("level"))) end

-- It shows unless the player has chosen a title of their own.
world.extend("profiles", {
  words = function(original, who, attribute, reader)
    return original(who, attribute, reader) or attribute == "own_title" and who:get("title") or nil
  end,
})

---All that it has earned. The attribute `xp` has only the part past the start of its level.
---@param who Entity
---@return integer
function levels.total(who)
  return who:get("xp", 0) + (who.is_player and traits.by_level(who, "experience") or 0)
end

---Takes experience, but never a level.
---@param who Entity
---@param amount integer
---@return integer lost
function levels.lose(who, amount)
  local lost = math.max(0, math.min(amount, MOST_LOSS, levels.total(who)))
  who:add("xp", -lost)
  return lost
end

---The best three of four dice, for each score, from the highest down.
---@return integer[]
local function roll_scores()
  local scores = {}
  for i = 1, 6 do
    local dice = { math.random(6), math.random(6), math.random(6), math.random(6) }
    table.sort(dice)
    scores[i] = dice[2] + dice[3] + dice[4]
  end
  table.sort(scores, function(a, b) return a > b end)
  return scores
end

---@param who Entity
local function start_out(who)
  local class = traits.class(who)
  for i, score in ipairs(roll_scores()) do
    who:set(class.priorities[i], score)
  end
  if class.priorities[1] == "strength" and who:get("strength") == 18 then
    who:set("extra_strength", math.random(0, 100))
  end
  local gains = experience.gains(who)
  for _, pool in ipairs(vitals.pools) do
    who:set("max_" .. pool, FIRST_POOLS[pool] + (gains[pool] or 0))
    who:set(pool, who:get("max_" .. pool))
  end
  for _, key in ipairs(lists.keys(class.skills)) do
    who:set({ "abilities", key }, class.skills[key])
  end
  who:set("damage", "1d3-1")
  who:set("born", world.time())
  levels.entitle(who)
end

world.extend("classes", {
  join = function(original, who, calling, key)
    if calling == "class" and who.is_player then
      who:set("class", key)
      start_out(who)
    end
    return original(who, calling, key)
  end,
  practices = function(original, who, calling)
    if calling ~= "class" then return original(who, calling) end
    local earned = traits.bonus(who, "wisdom", "practices")
    return traits.class(who).casts and math.max(2, earned) or math.min(2, math.max(1, earned))
  end,
})

world.extend("experience", {
  needed = function(original, level, who)
    if not who or world.get("xp_per_level") then return original(level, who) end
    level = math.min(level, #traits.class(who).experience - 1)
    return traits.by_level(who, "experience", level + 1) - traits.by_level(who, "experience", level)
  end,
  gains = function(original, who)
    local gains, level = original(who), who:effective("level")
    gains.hp = math.max(1, gains.hp + traits.bonus(who, "constitution", "hp"))
    gains.mv = math.max(1, gains.mv or 0)
    if traits.class(who).casts and level > 1 then
      gains.mp = math.min(MOST_MANA_GAIN, math.random(level, level * 3 // 2))
    end
    return gains
  end,
  award = function(original, who, amount, is_quiet)
    return original(who, math.min(amount, MOST_GAIN), is_quiet)
  end,
})

world.extend("training", {
  skill = function(original, who, key)
    if who.is_player then return who:get({ "abilities", key }, 0) end
    return original(who, key)
  end,
  improved = function(_, who, key)
    local class, learning = traits.class(who), traits.bonus(who, "intelligence", "learning")
    local gain = math.min(class.most_gain, math.max(class.least_gain, learning))
    return math.min(class.best_skill, who:get({ "abilities", key }, 0) + gain)
  end,
})

table.insert(stats.sheets, function(who)
  local alignment = world.message("circle.leaning." .. traits.leaning(who), {
    alignment = who:effective("alignment"),
  })
  return {
    { name = world.message("circle.sheet.alignment"), value = alignment },
    { name = world.message("circle.sheet.age"), value = traits.age(who) },
    { name = world.message("circle.sheet.experience"), value = levels.total(who) },
  }
end)

return levels
