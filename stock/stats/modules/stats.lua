-- A character's qualities, with what its equipment and effects add.
local equipment = require("equipment")
local lists = require("lists")
local text = require("text")

local stats = {}

stats.declares = {
  character = {
    { "damage", "dice", "The damage of its blows when it has no weapon", default = "1d4" },
    { "skills", "map of any", "Its skills, which `score` shows" },
  },
  item = {
    { "damage", "dice", "The damage of a blow with this weapon" },
  },
  ["character, item"] = {
    {
      "power",
      "number",
      "Added to the damage of each blow. A worn item adds its `power`, `accuracy`, `armour`"
        .. " and `night_vision` to the wearer's",
      default = 0,
    },
    { "accuracy", "number", "Makes its blows more likely to hit", default = 0 },
    { "armour", "number", "Makes blows against it more likely to miss", default = 0 },
    { "night_vision", "boolean", "Whether it can see in the dark" },
  },
}

local effects = require("effects").kinds

---Its own value, and those of all that it wears and is affected by.
---@param who Entity
---@param name string
---@return any[]
local function contributions(who, name)
  local values = { who:effective(name) }
  if who:get("equipment") then
    for _, item in ipairs(equipment.worn(who)) do
      values[#values + 1] = item:effective(name)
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
  return weapon and weapon:effective("damage") or who:effective("damage"), weapon
end

---@param who Entity
---@param victim Entity
---@return number per_cent
function stats.hit_chance(who, victim)
  local attack = stats.get(who, "accuracy") + who:effective("level")
  local defence = stats.get(victim, "armour") + victim:effective("level")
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
