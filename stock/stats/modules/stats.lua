-- A character's qualities, with what its equipment and effects add.
local effects = require("effects")
local equipment = require("equipment")
local lists = require("lists")
local text = require("text")

local stats = {}

local NONE = {}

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

---What else counts towards a stat. A kit adds its function while it loads.
---@type (fun(who: Entity, name: string): number|boolean|nil)[]
stats.sources = {}

-- A blow reads several stats of one character in a row.
local last_who, last_revision, last_worn, last_keys, last_doses

---@param who Entity
---@return Entity[] worn
---@return string[] keys Of its effects
---@return table<string, Dose|true> doses
local function influences(who)
  local revision = world.revision()
  if who ~= last_who or revision ~= last_revision then
    local worn = who:get("equipment") and equipment.worn(who) or NONE
    local doses = who:get("effects")
    last_worn, last_keys, last_doses = worn, doses and lists.keys(doses) or NONE, doses or NONE
    last_who, last_revision = who, revision
  end
  return last_worn, last_keys, last_doses
end

---Combines its own value with those of all that it wears and is affected by.
---@generic T
---@param who Entity
---@param name string
---@param combine fun(total: T, value: any): T
---@param total T
---@return T
local function fold(who, name, combine, total)
  total = combine(total, who:effective(name))
  local worn, keys, doses = influences(who)
  for _, item in ipairs(worn) do
    total = combine(total, item:effective(name))
  end
  for _, key in ipairs(keys) do
    total = combine(total, effects.gives(key, doses[key], name))
  end
  for _, source in ipairs(stats.sources) do
    total = combine(total, source(who, name))
  end
  return total
end

local function add(sum, value) return value and sum + (tonumber(value) or 0) or sum end

local function either(is_so, value) return is_so or value and true or false end

---@param who Entity
---@param name string "armour", "accuracy", "power", or a number of your own
---@return number
function stats.get(who, name)
  return fold(who, name, add, 0)
end

---@param who Entity
---@param name string Such as "night_vision"
---@return boolean
function stats.has(who, name)
  return fold(who, name, either, false)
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

---More lines for `score` and the character's window. A kit adds its function while it loads.
---@type (fun(who: Entity): {name: string, value: string|number}[])[]
stats.sheets = {}

---@param who Entity
---@return {name: string, value: string|number}[]
function stats.sheet(who)
  local lines = {}
  for _, sheet in ipairs(stats.sheets) do
    local more = sheet(who)
    table.move(more, 1, #more, #lines + 1, lines)
  end
  return lines
end

---@param who Entity
function stats.show_skills(who)
  local skills = who:get("skills", {})
  for _, name in ipairs(lists.keys(skills)) do
    text.tell(who, "score.skill", { name = name, value = tostring(skills[name]) })
  end
end

return stats
