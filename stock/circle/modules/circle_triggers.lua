-- Gives DG scripts this kit's spells, classes and numbers, in place of the stock ones.
local abilities = require("abilities")
local book = require("ability_book")
local calendar = require("calendar")
local classes = require("classes")
local effects = require("effects")
local experience = require("experience")
local fighting = require("circle_combat")
local levels = require("circle_levels")
local lists = require("lists")
local rules = require("dg_rules")
local targets = require("ability_targets")
local text = require("dg_text")
local traits = require("circle_traits")
local vitals = require("vitals")
local weather = require("weather")
local wounds = require("circle_wounds")

local PROXY_LEVEL = 30

---@type table
local words = world.data("dg_words")

---An object or a room cannot cast, so each target casts on itself.
---@param caster Entity
---@param key string
---@param target Entity?
local function cast_by_proxy(caster, key, target)
  local present = caster.room and caster.room.characters or {}
  for _, each in ipairs(target and { target } or book.abilities[key].area and present or {}) do
    local who = each.kind == "character" and each or present[1]
    local options = { level = PROXY_LEVEL, targets = { each } }
    local use = who and abilities.prepare(who, key, nil, options)
    if use then abilities.perform(use) end
  end
end

world.extend("dg_rules", {
  cast = function(_, caster, spell, target)
    local key = book.find(spell, book.keys)
    if not key or book.abilities[key].command then
      return ('there is no spell "%s"'):format(spell)
    end
    if caster.kind ~= "character" then return cast_by_proxy(caster, key, target) end
    local is_on_itself = target == caster and targets.is_hostile(book.abilities[key])
    local options = { targets = is_on_itself and { caster } or nil }
    local use = abilities.prepare(caster, key, target, options)
    if use then abilities.perform(use) end
  end,

  affect = function(_, who, property, value, hours)
    local stat, effect = words.applies[property], words.effects[property]
    if not stat and not effect then return ('there is no property "%s"'):format(property) end
    if not value then
      effects.remove(who, effect or "bewitchment")
    elseif effect then
      effects.apply(who, effect, hours * traits.HOUR)
    else
      local adds = (effects.dose(who, "bewitchment") or {}).adds or {}
      local seconds = math.max(hours * traits.HOUR, who:remaining("end of bewitchment") or 0)
      adds[stat] = (adds[stat] or 0) + (stat == "armour" and -value / 10 or value)
      effects.remove(who, "bewitchment")
      effects.apply(who, "bewitchment", seconds, { adds = adds })
    end
  end,

  damage = function(original, who, amount)
    if not vitals.is_mortal(who) then return end
    if amount <= 0 then return vitals.restore(who, "hp", -amount) end
    if not wounds.fell(who, amount) then original(who, amount) end
  end,

  time = function() return calendar.date() end,

  is_awake = function(_, who) return not fighting.is_helpless(who) end,

  -- The logic is also that of mobs which hate only some.
  has_flag = function(original, thing, flag)
    local flags = flag == "aggressive" and thing:get({ "circle", "flags" })
    if flags then return lists.has(flags, flag) end
    return original(thing, flag)
  end,
})

---@type table<string, DgField>, table<string, DgField>
local character, room = {}, {}

function room.weather(place)
  local sky = calendar.is_outdoors(place) and weather.at(place.region)
  return sky and sky.name or nil
end

function character.armor(who) return fighting.armour_class(who) end

function character.class(who, wanted)
  local key = who:get("class")
  if wanted == "" then
    local name = classes.of(who, "class") and classes.name("class", key) or "undefined"
    return (name:gsub("%f[%a]%l", string.upper))
  end
  for _, choice in ipairs(classes.choices("class")) do
    if text.abbreviates(wanted:lower(), choice.name:lower()) then
      who:set("class", choice.key)
      return true
    end
  end
  return false
end

function character.exp(who, gain)
  local amount = math.min(1000, text.number(gain))
  if amount < 0 then levels.lose(who, -amount) end
  experience.award(who, amount, true)
  return levels.total(who)
end

function character.skill(who, name)
  local key = book.find(name, book.keys)
  return key and who:get({ "abilities", key }, 0) or "unknown skill"
end

function character.skillset(who, argument)
  local name, percent = argument:match("^%s*['\"]?(.-)['\"]?%s+(%d+)%s*$")
  local key = name and who.is_player and book.find(name, book.keys)
  if key then who:set({ "abilities", key }, math.min(100, text.number(percent))) end
end

function character.affect(who, spell)
  local key = book.find(spell, book.keys)
  for _, step in ipairs(key and book.abilities[key].does or {}) do
    local effect = step.affect and step.affect.name or step.effect
    if effect and effects.dose(who, effect) then return true end
  end
  return key == "charm" and rules.is_charmed(who)
end

for kind, fields in pairs({ character = character, room = room }) do
  for name, field in pairs(fields) do
    rules.fields[kind][name] = field
  end
end

return {}
