-- Choosing which of an entity's DG triggers run.
local Run = require("dg_run")
local fights = require("fights")
local find = require("dg_find")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")

local triggers = {}

---@alias DgTest fun(trigger: DgTrigger): boolean

---For most types, a trigger's number is its chance in a hundred.
---@type DgTest
function triggers.by_chance(trigger) return math.random(100) <= trigger.number end

---@type DgTest
function triggers.always() return true end

---Runs those that fit, until `is_last` says so of what one has returned.
---@param entity Entity
---@param kind string
---@param given table<string, any>?
---@param fits DgTest
---@param is_last fun(result: integer): boolean
---@return integer? least The lowest result, if any ran
local function run_fitting(entity, kind, given, fits, is_last)
  local least
  for _, trigger in ipairs(state.of_type(entity, kind)) do
    if kind ~= "load" and entity.kind == "character" and rules.is_charmed(entity) then break end
    if entity.exists and not Run.is_busy(entity, trigger) and fits(trigger) then
      local result = Run.start(entity, trigger, given)
      if is_last(result) then return result end
      least = math.min(least or result, result)
    end
  end
  return least
end

local function never() return false end

---Runs the first of this type that fits, and gives what it returns.
---@param entity Entity
---@param kind string
---@param given? table<string, any>
---@param fits? DgTest
---@return integer?
function triggers.first(entity, kind, given, fits)
  return run_fitting(entity, kind, given, fits or triggers.by_chance, triggers.always)
end

---Runs all of this type that fit, and gives the lowest result.
---@param entity Entity
---@param kind string
---@param given? table<string, any>
---@param fits? DgTest
---@return integer?
function triggers.each(entity, kind, given, fits)
  return run_fitting(entity, kind, given, fits or triggers.by_chance, never)
end

---Whether a mob can attend to what someone else does.
---@param mob Entity
---@param who Entity
---@return boolean
function triggers.is_alert(mob, who)
  return mob ~= who and rules.is_awake(mob) and not fights.opponent(mob) and rules.is_target(who)
end

---@param said string Folded
---@param phrase string
---@return boolean
local function has_phrase(said, phrase)
  phrase = world.fold(phrase)
  local first, last = said:find(phrase, 1, true)
  while first and phrase ~= "" do
    local around = said:sub(first - 1, first - 1) .. said:sub(last + 1, last + 1)
    if not around:find("[^%s%p]") then return true end
    first, last = said:find(phrase, first + 1, true)
  end
  return false
end

---For speech and act: the argument is one phrase, or with a number other than 0 a list of words.
---@param said string
---@return DgTest
function triggers.by_words(said)
  said = " " .. world.fold(said)
  return function(trigger)
    local argument = trigger.argument
    if argument:sub(1, 1) == "*" and (trigger.number ~= 0 or trigger.owner == "room") then
      return true
    end
    if trigger.number == 0 then return has_phrase(said, argument) end
    for phrase in argument:gmatch('"([^"]*)"') do
      if has_phrase(said, phrase) then return true end
    end
    for word in argument:gsub('"[^"]*"', " "):gmatch('[^%s"]+') do
      if has_phrase(said, word) then return true end
    end
    return false
  end
end

local WORN, CARRIED, IN_ROOM = 1, 2, 4

local function swallows(result) return result ~= 0 end

---@param found {entity: Entity, place: integer?}[]?
---@param entity Entity
---@param place? integer Of an object
---@return {entity: Entity, place: integer?}[]?
local function with_listener(found, entity, place)
  if not state.has_type(entity, "command") then return found end
  found = found or {}
  found[#found + 1] = { entity = entity, place = place }
  return found
end

---Those with command triggers, in order: the room, its mobs, and then the objects at hand.
---@param who Entity
---@param room Entity
---@return {entity: Entity, place: integer?}[]? Nil for none, which is usual
local function listeners(who, room)
  local found, is_scripted = nil, room:has_logic("triggers")
  if is_scripted then
    found = with_listener(found, room)
    for _, mob in ipairs(find.people(room)) do
      if mob ~= who then found = with_listener(found, mob) end
    end
  end
  if who:items_handle("ResumeTrigger") then
    local items = who.items
    for _, item in ipairs(items) do
      if item:has_logic("worn") then found = with_listener(found, item, WORN) end
    end
    for i = #items, 1, -1 do
      if not items[i]:has_logic("worn") then found = with_listener(found, items[i], CARRIED) end
    end
  end
  if is_scripted and room:items_handle("ResumeTrigger") then
    for _, item in ipairs(find.contents(room)) do
      found = with_listener(found, item, IN_ROOM)
    end
  end
  return found
end

---Offers a line to the command triggers near the one who typed it.
---@param who Entity
---@param line string
---@return boolean is_taken
function triggers.command(who, line)
  local room = who.room
  local found = room and listeners(who, room)
  if not found or not rules.is_target(who) then return false end
  local verb, rest = line:match("^%s*(['%:])%s*(.*)")
  if not verb then verb, rest = line:match("^%s*(%S*)%s*(.*)") end
  local given = { actor = who, cmd = text.disarm(world.fold(verb)), arg = text.disarm(rest) }
  for _, listener in ipairs(found) do
    local place = listener.place
    local result = run_fitting(listener.entity, "command", given, function(trigger)
      local argument = trigger.argument
      if place and trigger.number & place == 0 then return false end
      return argument:sub(1, 1) == "*" or text.abbreviates(world.fold(argument), given.cmd)
    end, listener.entity == room and triggers.always or swallows)
    if swallows(result or 0) or not who.room then return true end
  end
  return false
end

---Has the mobs of a room notice a line, for their act triggers.
---@param room Entity?
---@param line string|fun(mob: Entity): string?
---@param given table<string, any> Any of actor, victim, object and target
function triggers.act(room, line, given)
  for _, mob in ipairs(find.people(room)) do
    if mob ~= given.actor and state.has_type(mob, "act") then
      local seen = type(line) == "string" and line or line(mob)
      if seen and rules.is_awake(mob) then
        given.arg = text.disarm(world.plain(seen --[[@as string]]))
        triggers.first(mob, "act", given, triggers.by_words(given.arg))
      end
    end
  end
end

---The handler of `CanUseAbility` for the room and for the target.
---@param self Entity
---@param event Event
---@return boolean?, string?
function triggers.cast(self, event)
  local target, number, name = event.target, rules.spell(event.ability)
  if not number or self.kind ~= "room" and target ~= self then return end
  local given = { actor = event.who, spell = number, spellname = name }
  if target then given[target.kind == "item" and "object" or "victim"] = target end
  if triggers.first(self, "cast", given) == 0 then return false, "" end
end

return triggers
