-- The fields of characters, objects and rooms, as in %actor.name%. Those that depend on the game's
-- rules are in dg_rules.
local equipment = require("equipment")
local fights = require("fights")
local find = require("dg_find")
local following = require("following")
local lists = require("lists")
local locks = require("locks")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")

---@alias DgField fun(thing: Entity, argument: string, run: DgRun): any

---@type table<string, DgField>, table<string, DgField>, table<string, DgField>
local character, item, room = {}, {}, {}

---@param list Entity[]
---@param thing Entity
---@return Entity?
local function after(list, thing)
  for i, member in ipairs(list) do
    if member == thing then return list[i + 1] end
  end
end

---@type DgField
local function first_held(holder, vnum)
  for _, held in ipairs(find.contents(holder)) do
    if vnum == "" or rules.vnum(held) == text.number(vnum) then return held end
  end
end

for _, fields in ipairs({ character, item, room }) do
  function fields.id(thing) return thing.id end

  function fields.vnum(thing, vnum)
    if vnum == "" then return rules.vnum(thing) end
    return not thing.is_player and rules.vnum(thing) == text.number(vnum)
  end

  function fields.hasattached(thing, vnum)
    if vnum == "" or thing.is_player then return nil end
    return lists.has(state.attached(thing), text.number(vnum))
  end

  function fields.varexists(thing, name) return state.get(thing, name:lower()) ~= nil end
end

character.alias = find.aliases
character.inventory = first_held
character.fighting = fights.opponent
function character.name(who) return who.name end
function character.room(who) return who.room end
function character.is_pc(who) return who.is_player end
function character.master(who) return who:get("leader") end
function character.follower(who) return table.remove(following.followers(who)) end
function character.next_in_room(who) return after(find.people(who.room), who) end
function character.global(who, name) return (state.get(who, name:lower())) end

function character.canbeseen(who, _, run)
  return run.self.kind ~= "character" or run.self:can_see(who)
end

function character.has_item(who, word)
  if word ~= "" then return find.count(who, word) > 0 end
end

function character.eq(who, place)
  if place == "*" then return equipment.worn(who)[1] and 1 end
  local slot, index = rules.slot(place)
  return slot and equipment.worn(who, slot)[index]
end

---@param thing Entity
---@param is_worn boolean
---@return Entity?
local function bearer(thing, is_worn)
  local holder = thing.holder
  if holder and holder.kind == "character" and thing:has_logic("worn") == is_worn then
    return holder
  end
end

item.name = find.aliases
function item.shortdesc(thing) return thing.name end
function item.room(thing) return thing.room end
function item.is_pc() return -1 end
function item.is_inroom(thing) return thing.holder == thing.room and thing.room or nil end
function item.carried_by(thing) return bearer(thing, false) end
function item.worn_by(thing) return bearer(thing, true) end
function item.contents(thing) return find.contents(thing)[1] end
function item.next_in_list(thing) return after(find.contents(thing.holder), thing) end
item.count = find.count
function item.has_in(thing, word) return find.count(thing, word) > 0 end

function item.timer(thing)
  local left = thing:remaining("TriggerTimer")
  return left and math.ceil(left / rules.HOUR) or rules.timer(thing)
end

function item.oset(thing, argument)
  local what, value = text.split(text.as_typed(argument))
  if value == "" then return false end
  if text.abbreviates(what, "alias") then
    thing.keywords = text.words(value)
  elseif text.abbreviates(what, "apply") then
    local name, amount = text.split(value)
    return rules.apply(thing, name, text.number(amount))
  elseif text.abbreviates(what, "longdesc") then
    thing.room_line = value
  elseif text.abbreviates(what, "shortdesc") then
    thing.name = value
  else
    return false
  end
  return true
end

room.contents = first_held
function room.name(place) return place.name end
function room.people(place) return find.people(place)[1] end
function room.zonename(place) return place.region.name end

---@param portal Entity
---@return string
local function door_bits(portal)
  if not portal:has_logic("door") then return "NOBITS " end
  return "DOOR "
    .. (locks.is_closed(portal) and "CLOSED " or "")
    .. (portal:get("locked") and "LOCKED " or "")
    .. (rules.has_flag(portal, "pickproof") and "PICKPROOF " or "")
end

for _, direction in ipairs(rules.DIRECTIONS) do
  room[direction] = function(place, part)
    local exit = place:exit(direction)
    if not exit then return nil end
    part = part:lower()
    if part == "" or part == "bits" then return door_bits(exit.portal) end
    if part == "vnum" then return rules.vnum(exit.to) end
    if part == "room" then return exit.to end
    local key = world.find("item template", exit.portal:get("key") or "")
    if part == "key" then return key and rules.vnum(key) or -1 end
  end
end

return { character = character, item = item, room = room }
