-- A character's qualities, with what its equipment and effects add.
local equipment = require("equipment")
local lists = require("lists")
local text = require("text")

local stats = {}

local effects = world.data("effects") or {}

---Its own value, and those of all that it wears and is affected by.
---@param who Entity
---@param name string
---@return any[]
local function contributions(who, name)
  local values = { who:get(name) }
  if who:get("equipment") then
    for _, item in ipairs(equipment.worn(who)) do
      values[#values + 1] = item:get(name)
    end
  end
  for _, effect in ipairs(lists.keys(who:get("effects"))) do
    values[#values + 1] = effects[effect] and effects[effect][name]
  end
  return values
end

---@param who Entity
---@param name string "armour", "accuracy", "power", or a number of your own
---@return number
function stats.get(who, name)
  local sum = 0
  for _, value in ipairs(contributions(who, name)) do
    sum = sum + value
  end
  return sum
end

---@param who Entity
---@param name string Such as "night_vision"
---@return boolean
function stats.has(who, name)
  for _, value in ipairs(contributions(who, name)) do
    if value then return true end
  end
  return false
end

---@param who Entity
---@return string|integer dice
---@return Entity? weapon
function stats.damage(who)
  local weapon = who:get("equipment") and equipment.worn(who, "weapon")[1]
  return weapon and weapon:get("damage") or who:get("damage", "1d4"), weapon
end

---@param who Entity
---@param victim Entity
---@return number per_cent
function stats.hit_chance(who, victim)
  local attack = stats.get(who, "accuracy") + who:get("level", 1)
  local defence = stats.get(victim, "armour") + victim:get("level", 1)
  return math.max(10, math.min(100, 75 + 5 * (attack - defence)))
end

---@param who Entity
function stats.show_skills(who)
  local skills = who:get("skills", {})
  for _, name in ipairs(lists.keys(skills)) do
    text.tell(who, "score.skill", { name = name, value = tostring(skills[name]) })
  end
end

return stats
