-- The commands that make, unmake and change things.
local equipment = require("equipment")
local fights = require("fights")
local find = require("dg_find")
local roles = require("roles")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")

---@type table<string, DgCommand>
local things = {}

---A new thing's load triggers wait until it is where it belongs.
---@param event Event
---@param attributes? table
---@return Entity?
local function spawn(event, attributes)
  local is_late = event.template:has_logic("triggers")
  event.attributes = attributes or {}
  event.attributes.trigger_late = is_late or nil
  local made = world.try(event)
  if type(made) == "boolean" then return nil end
  if is_late then made:set("trigger_late", nil) end
  return made
end

---@param who Entity
---@param item Entity
---@param slot string
local function wear(who, item, slot)
  if item:get("slot") ~= slot then item:set("slot", slot) end
  equipment.force(who, item)
end

---@param run DgRun
---@param template Entity
---@param line string
---@return Entity?
local function load_object(run, template, line)
  local word, place = text.split(line)
  local self = run.self
  local holder = find.character(run, word, true) or find.object(run, word, true)
  if holder and holder.kind == "item" and not holder:has_logic("container") then holder = nil end
  if word == "" and self.kind == "character" and not template:has_logic("fixture") then
    holder = self
  end
  holder = holder or find.here(run)
  if not holder then return nil end
  local item = spawn({ type = "SpawnItem", template = template, to = holder })
  local slot, index = rules.slot((text.split(place)))
  if item and slot and holder.kind == "character" and rules.fits(item, slot) then
    if not equipment.worn(holder, slot)[index] then wear(holder, item, slot) end
  end
  return item
end

function things.load(run, line)
  local kind, rest = text.split(line)
  local vnum, where = text.split(rest)
  local is_mob = text.abbreviates(kind, "mob")
  if not (is_mob or text.abbreviates(kind, "obj")) or not text.is_number(vnum) then
    return "expected mob or obj, and a number"
  end
  local template = rules.find(is_mob and "character template" or "item template", text.number(vnum))
  if not template then return ("there is no %s %s"):format(kind, vnum) end
  local made
  if is_mob then
    local room = where == "" and find.here(run) or rules.find("room", text.number(where))
    if not room then return ('there is no room "%s"'):format(where) end
    made = spawn({ type = "SpawnCharacter", template = template, room = room, quietly = true })
  else
    made = load_object(run, template, where)
  end
  if not made then return ("%s could not be made"):format(template.name) end
  state.set(run.self, "lastloaded", text.of(made), 0)
  made:react({ type = "Loaded" })
end

---What a mob carries falls to the floor, but not its gold.
---@param thing Entity
local function destroy(thing)
  if thing.kind == "item" then
    world.try({ type = "DestroyItem", item = thing })
    return
  end
  fights.leave(thing)
  for _, item in ipairs(thing.items) do
    if rules.is_money(item) then
      destroy(item)
    else
      world.try({ type = "MoveItem", item = item, to = thing.room })
    end
  end
  world.try({ type = "DestroyCharacter", character = thing })
end

function things.purge(run, line)
  local word = text.split(line)
  if word == "" then
    for _, list in ipairs({ find.people(find.here(run)), find.contents(find.here(run)) }) do
      for _, thing in ipairs(list) do
        if thing ~= run.self and thing.exists and not thing.is_player then destroy(thing) end
      end
    end
    return
  end
  local thing = find.character(run, word, true) or find.object(run, word, run.self.kind == "room")
  if not thing then return ('there is no "%s"'):format(word) end
  if thing.is_player then return "a player cannot be purged" end
  destroy(thing)
end

function things.junk(run, line)
  local word = text.split(line)
  local name = word:match("^all%.(.*)")
  for _, item in ipairs(run.self.items) do
    if not rules.is_money(item) and (word == "all" or find.is_called(item, name or word)) then
      destroy(item)
      if word ~= "all" and not name then return end
    end
  end
end

local KEPT = { triggers = true, trigger_variables = true, hp = true, max_hp = true, xp = true }

---It keeps its template, as it keeps its number in DG.
---@param mob Entity
---@param template Entity
---@param keeps_health boolean
local function transform_mob(mob, template, keeps_health)
  for _, field in ipairs({ "name", "description", "room_line", "keywords" }) do
    mob[field] = template[field] or ""
  end
  local attributes = template.attributes
  for name in pairs(mob.template.attributes) do
    if attributes[name] == nil and not KEPT[name] then mob:set(name, false) end
  end
  for name, value in pairs(attributes) do
    if not KEPT[name] then mob:set(name, value) end
  end
  if not keeps_health and attributes.hp then
    local hp = world.roll(attributes.hp)
    mob:set("max_hp", hp)
    mob:set("hp", hp)
    mob:set("xp", attributes.xp)
  end
  for _, logic in ipairs({ "wander", "aggressive", "helper", "peaceful" }) do
    roles.set(mob, logic, template:has_logic(logic))
  end
end

---Another takes its place, so that locks and shops know it for what it has become.
---@param run DgRun
---@param template Entity
local function transform_object(run, template)
  local old = run.self
  local holder, slot = old.holder, old:has_logic("worn") and old:get("slot")
  local new = spawn({ type = "SpawnItem", template = template, to = holder }, {
    triggers = old:get("triggers"),
    trigger_variables = old:get("trigger_variables"),
  })
  if not new then return end
  state.enlist(new)
  for _, item in ipairs(old.items) do
    world.try({ type = "MoveItem", item = item, to = new })
  end
  for name, value in pairs(run.locals) do
    if value == text.of(old) then run.locals[name] = text.of(new) end
  end
  run.self = new
  destroy(old)
  if slot then wear(holder --[[@as Entity]], new, slot) end
end

function things.transform(run, line)
  local vnum, is_mob = text.number(line), run.self.kind == "character"
  local template = rules.find(is_mob and "character template" or "item template", math.abs(vnum))
  if not template then return ('there is nothing with the number "%s"'):format(line) end
  if is_mob then
    transform_mob(run.self, template, vnum >= 0)
  else
    transform_object(run, template)
  end
end

function things.setval(run, line)
  local place, value = line:match("^([0-3]) +(%-?%d+)")
  if not place then return "expected a place from 0 to 3, and a number" end
  rules.set_value(run.self, text.number(place), text.number(value))
end

function things.timer(run, line)
  if not line:find("^%d") then return "expected a number of hours" end
  run.self:react({ type = "SetTriggerTimer", hours = text.number(line) })
end

---A number, or a letter for each bit.
---@param value string
---@return integer
local function bits_of(value)
  local bits = text.number(value)
  for letter in value:gmatch("%l") do
    bits = bits | 1 << letter:byte() - ("a"):byte()
  end
  return bits
end

---How each part of an exit is changed.
---@type table<string, fun(portal: Entity, value: string)>
local door_parts = {}

function door_parts.description(portal, value) portal.description = value end

function door_parts.name(portal, value)
  local keywords = text.words(value)
  portal.keywords = keywords
  portal.name = world.message("grammar.definite", { name = keywords[1] or "" })
end

function door_parts.key(portal, value)
  local key = rules.find("item template", text.number(value))
  portal:set("key", key and key.key or false)
end

function door_parts.flags(portal, value)
  local bits = bits_of(value)
  portal:set("closed", bits & 2 ~= 0)
  portal:set("locked", bits & 6 == 6)
  rules.set_flag(portal, "pickproof", bits & 8 ~= 0)
  if bits ~= 0 then roles.set(portal, "door", true) end
end

function things.door(run, line)
  local word, direction, part, value = line:match("^(%S+) +(%S+) +(%S+) *(.-) *$")
  local room = word and find.room(run, word)
  if not room then return "expected a room, a direction and what to change" end
  local full
  for _, name in ipairs(rules.DIRECTIONS) do
    full = full or text.abbreviates(direction:lower(), name) and name
  end
  if not full then return ('"%s" is not a direction'):format(direction) end
  part = part:lower()
  -- DG lets an exit be described before it leads anywhere.
  local exit, early = room:exit(full), { "trigger_exits", full }
  if text.abbreviates(part, "purge") then
    if exit then world.try({ type = "Unlink", from = room, direction = full }) end
    room:set(early, nil)
  elseif text.abbreviates(part, "room") then
    local to = rules.find("room", text.number(value))
    if not to then return ('there is no room "%s"'):format(value) end
    if exit and exit.to == to then return end
    local portal = world.try({ type = "Link", from = room, direction = full, to = to })
    if type(portal) == "boolean" then return "the exit could not be made" end
    for name, earlier in pairs(room:get(early, {})) do
      door_parts[name](portal, earlier)
    end
  else
    for name, change in pairs(door_parts) do
      if text.abbreviates(part, name) then
        if exit then return change(exit.portal, value) end
        return room:set({ "trigger_exits", full, name }, value)
      end
    end
    return "expected purge, description, flags, key, name or room"
  end
end

return things
