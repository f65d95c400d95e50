local Deed = require("deed")
local settings = require("settings")
local text = require("text")
local vitals = require("vitals")

local experience = {}

---What it takes to complete a level.
---@param level integer
---@param _who? Entity
---@return integer
function experience.needed(level, _who)
  local rate = settings.get("xp_per_level")
  level = math.max(1, level)
  return math.max(1, type(rate) == "table" and rate[math.min(level, #rate)] or rate * level)
end

---Sets the attributes that gauges show.
---@param who Entity
function experience.settle(who)
  who:set("xp", who:get("xp", 0))
  who:set("max_xp", experience.needed(who:effective("level"), who))
end

---What a new level adds to each pool.
---@param _who Entity
---@return table<string, integer>
function experience.gains(_who)
  return { hp = settings.get("hp_per_level") }
end

---@param who Entity
local function level_up(who)
  local level = who:effective("level")
  vitals.settle(who)
  who:add("xp", -experience.needed(level, who))
  who:set("level", level + 1)
  local gains = experience.gains(who)
  for _, pool in ipairs(vitals.pools) do
    if gains[pool] then
      who:add("max_" .. pool, gains[pool])
      who:add(pool, gains[pool])
    end
  end
  text.narrate(who, "level_up", { level = level + 1 })
  Deed.new({ who = who, level = level + 1 }, who):send({ type = "LevelUp" })
end

---Only players gain: an NPC's `xp` is what it is worth.
---@param who Entity
---@param amount integer
---@param is_quiet? boolean Whether only a new level is mentioned
---@return true
function experience.award(who, amount, is_quiet)
  if not who.is_player or amount <= 0 then return true end
  local deed = Deed.new({ who = who, amount = amount }, who)
  if not deed:ask({ type = "CanGainExperience", adjustable = { "amount" } }) then return true end
  amount = deed:amount("amount")
  if amount == 0 or not who.exists then return true end
  if not is_quiet then text.tell(who, "experience.gain", { xp = amount }) end
  who:add("xp", amount)
  for _ = who:effective("level") + 1, settings.get("max_level") do
    if who:get("xp", 0) < experience.needed(who:effective("level"), who) then break end
    level_up(who)
  end
  experience.settle(who)
  return true
end

return experience
