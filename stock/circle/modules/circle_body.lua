-- Hunger, thirst and drink, and what each hour restores.
local consumables = require("consumables")
local effects = require("effects")
local fights = require("fights")
local items = require("items")
local positions = require("positions")
local settings = require("settings")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")
local vitals = require("vitals")
local wounds = require("circle_wounds")

local body = {}

local FULL, SATED, TIPSY, EXEMPT = 24, 20, 10, -1
local CONDITIONS = { "hunger", "thirst", "drunk" }
local AGES = { 15, 30, 45, 60, 80 }

body.declares = {
  world = {
    { "hunger", "boolean", "Whether players grow hungry and thirsty", default = true },
  },
  item = {
    { "fills", "integer", "The hours for which this food keeps hunger away", default = 0 },
  },
}

---The hours until it is hungry, thirsty or sober; or -1 if that never changes.
---@param who Entity
---@param condition string
---@return integer
local function hours_of(who, condition)
  if condition == "drunk" then return who:get({ "circle", condition }, 0) end
  return world.effective("hunger") and who:get({ "circle", condition }, FULL) or EXEMPT
end

---@param who Entity
---@param condition string
---@param hours integer
local function change(who, condition, hours)
  local before = hours_of(who, condition)
  if before == EXEMPT or hours == 0 then return end
  local after = math.max(0, math.min(FULL, before + hours))
  if after ~= before then who:set({ "circle", condition }, after) end
  if after == 0 and (before > 0 or condition ~= "drunk") then
    text.tell(who, "circle.lacks." .. condition)
  elseif hours > 0 and after > (condition == "drunk" and TIPSY or SATED) then
    text.tell(who, "circle.sated." .. condition)
  end
end

---@param who Entity
function body.pass_hour(who)
  for _, condition in ipairs(CONDITIONS) do
    change(who, condition, -1)
  end
end

---@param who Entity
---@return boolean?, string?
function body.check_eating(who)
  if hours_of(who, "hunger") > SATED then return text.refuse("circle.too_full") end
end

---@param who Entity
---@param food Entity
function body.eat(who, food) change(who, "hunger", food:effective("fills")) end

---@param who Entity
---@return boolean?, string?
function body.check_drinking(who)
  if hours_of(who, "thirst") == 0 then return end
  if hours_of(who, "drunk") > TIPSY then return text.refuse("circle.too_drunk") end
  if hours_of(who, "hunger") > SATED and hours_of(who, "thirst") > SATED then
    return text.refuse("circle.too_full")
  end
end

---Turns the one sip that has been taken into a draught.
---@param who Entity
---@param vessel Entity
function body.drink(who, vessel)
  local liquids = traits.tables.liquids
  local liquid = liquids[consumables.liquid(vessel)] or liquids.water
  local sips = liquid.drunk > 0 and (FULL + 1 - hours_of(who, "thirst")) // liquid.drunk
    or math.random(3, 10)
  sips = math.max(1, sips)
  if not vessel:get("fountain") then
    sips = math.min(sips, consumables.sips(vessel) + 1)
    vessel:set("sips", consumables.sips(vessel) + 1 - sips)
    items.label(vessel)
  end
  for _, condition in ipairs(CONDITIONS) do
    change(who, condition, traits.truncate(liquid[condition] * sips / 4))
  end
end

---@param by_age integer[]
---@param age integer
---@return integer
local function at_age(by_age, age)
  for i = 2, #AGES do
    if age < AGES[i] then
      local part = (age - AGES[i - 1]) / (AGES[i] - AGES[i - 1])
      return by_age[i - 1] + traits.truncate(part * (by_age[i] - by_age[i - 1]))
    end
  end
  return by_age[#AGES]
end

---@param who Entity
---@param pool string
---@return integer
local function player_gain(who, pool)
  local rates = traits.tables.regain[pool]
  local gain = at_age(rates.by_age, math.max(AGES[1], traits.age(who)))
  gain = gain + math.floor(gain * (rates[positions.get(who)] or 0))
  if traits.class(who).casts then gain = math.floor(gain * rates.casters) end
  return (hours_of(who, "hunger") == 0 or hours_of(who, "thirst") == 0) and gain // 4 or gain
end

world.extend("vitals", {
  regain = function(_, who, pool)
    if wounds.bleeding(who) > 0 then return 0 end
    local gain = who.is_player and player_gain(who, pool) or math.max(1, who:effective("level"))
    return effects.dose(who, "poison") and gain // 4 or gain
  end,
  -- Everyone mends at the same moment, however lately they were hurt.
  mend = function(original, who)
    if who:has_logic("healing") then return end
    original(who)
    if not who:has_logic("healing") then return end
    local interval = world.seconds(settings.get("heal_every"))
    who:every(interval, "Mend", "Mend", traits.until_beat(interval, 0.5))
  end,
})

world.extend("logics/healing", {
  Mend = function(original, self, event)
    if not fights.opponent(self) then return original(self, event) end
    for _, pool in ipairs(vitals.pools) do
      vitals.restore(self, pool, vitals.regain(self, pool))
    end
  end,
})

table.insert(stats.sheets, function(who)
  local feelings = {}
  for _, condition in ipairs(CONDITIONS) do
    local hours = hours_of(who, condition)
    if condition == "drunk" and hours > TIPSY or condition ~= "drunk" and hours == 0 then
      feelings[#feelings + 1] = world.message("circle.feeling." .. condition)
    end
  end
  if not feelings[1] then return {} end
  return { { name = world.message("circle.sheet.feeling"), value = text.join(feelings) } }
end)

return body
