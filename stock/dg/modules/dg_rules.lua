-- All that DG reads of the game's rules, or does to them. These answers come from the stock rules
-- and from the attribute `circle`, which the importer writes. A kit with rules of its own replaces
-- any function or field here while it loads.
local death = require("death")
local effects = require("effects")
local experience = require("experience")
local lists = require("lists")
local money = require("money")
local positions = require("positions")
local stats = require("stats")
local text = require("dg_text")
local vitals = require("vitals")

local rules = {}

---Seconds in an hour of the game.
rules.HOUR = 75

---@type table
local words = world.data("dg_words")

---@type string[]
rules.DIRECTIONS = words.directions

---@param thing Entity
---@param name string
---@param fallback? any
---@return any
local function trait(thing, name, fallback)
  return thing:get({ "circle", name }, fallback)
end

-- Numbers

---The number at the end of its key, or of its template's; else -1.
---@param thing Entity
---@return integer
function rules.vnum(thing)
  local key = not thing.is_player and (thing.key or thing.template and thing.template.key)
  local digits = key and key:reverse():match("^(%d+)[_/]")
  return digits and math.tointeger(tonumber(digits:reverse())) or -1
end

local indexes = {} ---@type table<Entity|string, table<integer, Entity>>

---@param scope Entity|string A region, or a kind of template
---@return table<integer, Entity>
local function index_of(scope)
  if not indexes[scope] then
    local index = {}
    for _, thing in ipairs(type(scope) == "string" and world.list(scope) or scope.rooms) do
      local vnum = rules.vnum(thing)
      if vnum >= 0 then index[vnum] = thing end
    end
    indexes[scope] = index
  end
  return indexes[scope]
end

local regions_by_zone ---@type table<integer, Entity>?

---@param kind "room"|"character template"|"item template"
---@param vnum integer
---@return Entity?
function rules.find(kind, vnum)
  if kind ~= "room" then return index_of(kind)[vnum] end
  if not regions_by_zone then
    local found = {}
    for _, region in ipairs(world.list("region")) do
      found[trait(region, "zone", false)] = region
    end
    regions_by_zone = found
  end
  -- A zone is nearly always numbered after its first hundred rooms.
  for zone = vnum // 100, vnum // 100 - 3, -1 do
    local room = regions_by_zone[zone] and index_of(regions_by_zone[zone])[vnum]
    if room then return room end
  end
  return index_of("room")[vnum]
end

-- The world

---@return {hour: integer, day: integer, month: integer, year: integer, fraction: number}
function rules.time()
  local now = world.time() / rules.HOUR
  local hours = math.floor(now)
  local days = hours // 24
  return {
    fraction = now - hours,
    hour = hours % 24,
    day = days % 35 + 1,
    month = days // 35 % 17 + 1,
    year = days // (35 * 17),
  }
end

---@param _ string "qp", "exp", "gold" or "time"
---@return integer
function rules.happy_hour(_) return 0 end

---The command that a typed word is short for in the old game.
---@param word string
---@return string?
function rules.command_named(word)
  for _, name in ipairs(words.commands) do
    if text.abbreviates(word:lower(), name) then return name end
  end
end

---A line of a script as this game's commands take it.
---@param line string
---@return string
function rules.translate(line)
  local verb, rest = text.split(line)
  local first, second = rest:match("^(%S+) +(%S.-) *$")
  verb = rules.command_named(verb) or verb
  local way = second and lists.has(words.door_verbs, verb) and rules.command_named(second)
  if lists.has(rules.DIRECTIONS, way) then return verb .. " " .. way end
  local joiner = words.joiners[verb]
  if joiner and first and not (" " .. rest):find(" " .. joiner .. " ", 1, true) then
    if text.is_number(first) then first, second = rest:match("^(%S+ +%S+) *(.*)") end
    if second ~= "" then return ("%s %s %s %s"):format(verb, first, joiner, second) end
  end
  return verb:find("^%a+$") and (words.synonyms[verb] or verb) .. " " .. rest or line
end

-- Characters

---Whether triggers notice it, and scripts may move it.
---@param who Entity
---@return boolean
function rules.is_target(who) return not who:get("nohassle") end

---@param who Entity
---@return string
function rules.position(who) return positions.get(who) end

---@param who Entity
---@return boolean
function rules.is_awake(who) return rules.position(who) ~= "sleeping" end

---A charmed mob runs none of its triggers.
---@param who Entity
---@return boolean
function rules.is_charmed(who) return who:has_logic("servant") end

---@param who Entity
---@return "neutral"|"male"|"female"
function rules.sex(who)
  local pronouns = who:get("pronouns", who.is_player and "he")
  return pronouns == "he" and "male" or pronouns == "she" and "female" or "neutral"
end

---@param who Entity
---@param form "heshe"|"himher"|"hisher"
---@return string
function rules.pronoun(who, form)
  return world.message(("dg.%s.%s"):format(form, rules.sex(who)))
end

---Takes hit points, or with a negative amount gives them. Nobody is the killer.
---@param who Entity
---@param amount integer
function rules.damage(who, amount)
  if not vitals.is_mortal(who) then return end
  local hp, most = vitals.settle(who)
  hp = math.max(0, math.min(most, hp - amount))
  who:set("hp", hp)
  if hp == 0 then death.kill(who) end
  vitals.mend(who)
end

---The number and name that an ability has as a spell of the old game, if it is one.
---@param ability string
---@return integer?, string?
function rules.spell(ability)
  for number, key in ipairs(words.spell_keys) do
    if key == ability then return number, (key:gsub("_", " ")) end
  end
end

---@param caster Entity A mob, an object or a room
---@param spell string Its name, or the start of that
---@param target Entity?
---@return string? complaint
function rules.cast(caster, spell, target)
  local like = words.spells[spell]
  if not like then return ('these rules have no spell "%s"'):format(spell) end
  target = target or caster
  if target.kind ~= "character" then return end
  if like.effect then effects.apply(target, like.effect) end
  if like.ends then effects.remove(target, like.ends) end
  if like.heals then rules.damage(target, -world.roll(like.heals)) end
  if like.hurts then rules.damage(target, world.roll(like.hurts)) end
end

---@param who Entity
---@param property string Such as "str" or "sanct"
---@param value integer|false False ends all that scripts have given
---@param hours integer
---@return string? complaint
function rules.affect(who, property, value, hours)
  local effect = words.affects[property]
  if not effect or not effects.kinds[effect] then
    return ('these rules have no property "%s"'):format(property)
  end
  if value then
    effects.apply(who, effect, hours * rules.HOUR)
  else
    effects.remove(who, effect)
  end
end

-- Objects

rules.is_money = money.is

---The slot, and which of the things in it, for a place such as "lfinger" or "16".
---@param place string
---@return string?, integer?
function rules.slot(place)
  for i, known in ipairs(words.places) do
    if tonumber(place) == i - 1 or lists.has(known.names, place:lower()) then
      return known.slot, known.index or 1
    end
  end
end

---@param item Entity
---@param slot string
---@return boolean
function rules.fits(item, slot)
  return item:get("slot") == slot or lists.has(lists.of(item:get("other_slots")), slot)
end

---The hours that it starts with, for its timer triggers.
---@param item Entity
---@return integer
function rules.timer(item) return trait(item, "timer", 0) end

---@param thing Entity
---@param flag string As the importer writes it
---@return boolean
function rules.has_flag(thing, flag)
  local stock = words.stock_flags[flag]
  if stock and (thing:has_logic(stock) or thing:get(stock) == true) then return true end
  return thing:get(flag) == true or lists.has(trait(thing, "flags", {}), flag)
end

---@param thing Entity
---@param flag string
---@param is_set boolean
function rules.set_flag(thing, flag, is_set)
  local flags = lists.without(trait(thing, "flags", {}), flag)
  flags[#flags + 1] = is_set and flag or nil
  thing:set({ "circle", "flags" }, flags[1] and flags or nil)
  if type(thing:get(flag)) == "boolean" then thing:set(flag, is_set) end
end

---@param item Entity
---@param name string
---@param amount integer
---@return boolean
function rules.apply(item, name, amount)
  local attribute = words.applies[name:lower()]
  if attribute then item:add(attribute, attribute == "armour" and -amount / 10 or amount) end
  return attribute ~= nil
end

---One of an object's four values, counted from 0.
---@param item Entity
---@param place integer
---@return integer
function rules.value(item, place)
  local kind = item:get("kind")
  local path = (words.values[kind] or {})[place + 1]
  local value = path and item:get(path)
  if kind == "drink" and place == 1 then value = value or item:get("max_sips") end
  if kind == "weapon" and (place == 1 or place == 2) then
    value = tonumber((select(place, tostring(item:get("damage")):match("(%d*)d?(%d*)"))))
  end
  return math.type(value) and value or trait(item, "values", {})[place + 1] or 0
end

---@param item Entity
---@param place integer
---@param value integer
function rules.set_value(item, place, value)
  local kind, values = item:get("kind"), {}
  for i = 0, 3 do
    values[i + 1] = i == place and value or rules.value(item, i)
  end
  item:set({ "circle", "values" }, values)
  local path = (words.values[kind] or {})[place + 1]
  if path then item:set(path, value) end
  if kind == "weapon" and values[2] > 0 and values[3] > 0 then
    item:set("damage", ("%dd%d"):format(values[2], values[3]))
  end
end

-- Fields. Each gets the entity and what is in the brackets, and may give any value.

---@type table<string, DgField>, table<string, DgField>, table<string, DgField>
local character, item, room = {}, {}, {}
rules.fields = { character = character, item = item, room = room }

---A number that the argument is added to, or with `sets` replaced by.
---@param path Key
---@param how {default?: integer, least?: integer, most?: integer, sets?: boolean}
---@return DgField
function rules.number_field(path, how)
  return function(thing, argument)
    local value = thing:get(path) or how.default or 0
    if argument == "" then return value end
    value = text.number(argument) + (how.sets and 0 or value)
    value = math.max(how.least or value, math.min(how.most or value, value))
    thing:set(path, value)
    return value
  end
end

local number_field = rules.number_field

for _, name in ipairs({ "str", "int", "wis", "dex", "con", "cha" }) do
  character[name] = number_field(words.applies[name], { default = 11, least = 3, most = 25 })
end
for _, name in ipairs({ "para", "rod", "petri", "breath", "spell" }) do
  character["saving_" .. name] = number_field(words.applies["saving_" .. name], {})
end
for name, default in pairs({ hunger = 24, thirst = 24, drunk = 0 }) do
  character[name] =
    number_field({ "circle", name }, { default = default, least = -1, most = 24, sets = true })
end
for _, form in ipairs({ "heshe", "himher", "hisher" }) do
  character[form] = function(who) return rules.pronoun(who, form) end
end
for _, name in ipairs({ "killer", "thief" }) do
  character["is_" .. name] = function(who, switch)
    if switch == "on" or switch == "off" then rules.set_flag(who, name, switch == "on") end
    return rules.has_flag(who, name)
  end
end

character.align = number_field("alignment", { least = -1000, most = 1000, sets = true })
character.stradd = number_field("extra_strength", { least = 0, most = 100 })
character.hitroll = number_field("accuracy", { least = 1 })
character.damroll = number_field("power", { least = 1 })
character.mana = number_field("mp", {})
character.maxmana = number_field("max_mp", { least = 1 })
character.move = number_field("mv", {})
character.maxmove = number_field("max_mv", { least = 1 })
character.prac = number_field("practices", { least = 0 })
character.wait = number_field({ "circle", "wait" }, { least = 0, sets = true })
character.questpoints = number_field({ "circle", "quest_points" }, {})
character.qp, character.qpnts = character.questpoints, character.questpoints
function character.sex(who) return rules.sex(who) end
function character.weight(who) return trait(who, "weight", 200) end
function character.armor(who) return 100 - 10 * stats.get(who, "armour") end
function character.quest(who) return trait(who, "quest", 0) end
function character.questdone(who, vnum)
  return lists.has(trait(who, "quests", {}), text.number(vnum))
end
function character.pref(who, name) return who:get(name:lower()) == true end
function character.skill(who, name) return who:get({ "circle", "skills", name:lower() }, 0) end

function character.skillset(who, argument)
  local name, percent = argument:lower():match('^%s*"?(.-)"?%s+(%d+)%s*$')
  if name then who:set({ "circle", "skills", name }, math.min(100, text.number(percent))) end
end

function character.affect(who, spell)
  local like = words.spells[spell:lower()]
  return like and like.effect and who:get({ "effects", like.effect }) ~= nil or false
end

function character.class(who, wanted)
  if wanted == "" then return trait(who, "class", who.is_player and "Warrior" or "Undefined") end
  for _, class in ipairs(words.classes) do
    if text.abbreviates(wanted:lower(), class:lower()) then
      who:set({ "circle", "class" }, class)
      return true
    end
  end
  return false
end

function character.pos(who, wanted)
  for _, position in ipairs({ "sleeping", "resting", "sitting", "standing" }) do
    if text.abbreviates(wanted:lower(), position) then
      positions.set(who, position)
      break
    end
  end
  return who:has_logic("fighting") and "Fighting" or world.capitalise(rules.position(who))
end

function character.title(who, title)
  if title ~= "" and who.is_player then who:set("title", text.as_typed(title)) end
  return who.is_player and who:get("title") or nil
end

function character.level(who, level)
  if level == "" then return who:effective("level") end
  who:set("level", math.max(0, math.min(30, text.number(level))))
end

function character.exp(who, gain)
  if gain ~= "" then experience.award(who, math.min(1000, text.number(gain))) end
  return who:get("xp", 0)
end

function character.hitp(who, gain)
  if not vitals.is_mortal(who) then return 0 end
  local hp = vitals.settle(who)
  if gain == "" then return hp end
  hp = math.max(1, hp + text.number(gain))
  who:set("hp", hp)
  vitals.mend(who)
  return hp
end

local max_hp = number_field("max_hp", { least = 1 })
function character.maxhitp(who, gain, run)
  if vitals.is_mortal(who) then vitals.settle(who) end
  return max_hp(who, gain, run)
end

function character.gold(who, gain)
  local amount = math.min(text.number(gain), 2000000000 - money.held(who))
  if amount > 0 then
    world.try({ type = "SpawnItem", template = money.currency(), quantity = amount, to = who })
  end
  if amount < 0 then money.spend(who, -math.max(amount, -money.held(who))) end
  return money.held(who)
end

---@type DgField
local function flag_field(thing, flag)
  return rules.has_flag(thing, words.flags[flag:lower()] or flag:lower())
end

function character.npcflag(who, flag, run)
  if flag:lower() == "sentinel" then return not who.is_player and not who:has_logic("wander") end
  return flag_field(who, flag, run)
end

item.cost = number_field("value", { least = 1 })
item.cost_per_day = number_field({ "circle", "rent" }, { least = 1 })
item.weight = number_field("weight", { least = 1 })
for place = 0, 3 do
  item["val" .. place] = function(thing) return rules.value(thing, place) end
end

function item.type(thing)
  local kind = thing:get("kind", "undefined")
  return (words.types[kind] or kind):upper()
end

function item.extra(thing, flag, run)
  if flag ~= "" then return flag_field(thing, flag, run) end
  local flags = trait(thing, "flags", { "nobits" })
  return table.concat(flags, " "):upper() .. " "
end

function item.affects(thing, name)
  return lists.has(lists.of(thing:get("confers")), words.effects[name:lower()])
end

function item.wearflag(thing, place)
  local slot = rules.slot(place)
  return slot ~= nil and rules.fits(thing, slot)
end

room.roomflag = flag_field
function room.zonenumber(place) return trait(place.region, "zone", rules.vnum(place) // 100) end
function room.weather(place) return not rules.has_flag(place, "indoors") and "sunny" or nil end

function room.sector(place)
  local sector = place:get("sector", "inside")
  return words.sectors[sector] or world.capitalise(sector)
end

return rules
