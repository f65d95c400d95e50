-- Replacing %name%, %name.field% and %name.field(argument).field% by their values.
local fields = require("dg_fields")
local find = require("dg_find")
local lists = require("lists")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")

local variables = {}

-- DG's own is 512 bytes. This leaves room for styles, and stops a loop that doubles a text.
local MAX_LINE = 4096

local LETTERS = { character = "m", item = "o", room = "w" }
local COMMANDS = " door force load purge teleport damage send echo echoaround zoneecho asound at "
  .. "transform recho move log "

---@type table<string, fun(value: string, argument: string): any>
local of_text = {
  strlen = function(value) return utf8.len(value) or #value end,
  toupper = function(value) return world.capitalise(value) end,
  trim = text.trim,
  contains = text.contains,
  car = function(value) return value:match("^%S*") end,
  cdr = function(value) return value:match("^%S*%s*(.*)") end,
  mudcommand = function(value) return rules.command_named(value) end,
  charat = text.letter,
}

---@param field string
---@return Entity?
local function numbered_room(field)
  return rules.find("room", text.number(field))
end

---Names that are not variables, but have fields.
---@type table<string, fun(field: string, argument: string, run: DgRun): any>
local special = {}

function special.global(field) return (state.get(state.world(), field)) end
function special.time(field) return rules.time()[field] end
function special.happyhour(field) return rules.happy_hour(field) end

function special.people(field)
  local room = numbered_room(field)
  return room and #room.characters or -1
end

function special.findmob(field, vnum)
  return #lists.filter(find.people(numbered_room(field)), function(who)
    return rules.vnum(who) == text.number(vnum)
  end)
end

function special.findobj(field, word)
  local room = numbered_room(field)
  return room and find.count(room, word) or 0
end

function special.random(field, _, run)
  local self, room = run.self, find.here(run)
  if field == "char" then
    return world.pick(lists.filter(find.people(room), function(who)
      return who ~= self
        and rules.is_target(who)
        and (self.kind ~= "character" or self:can_see(who))
    end))
  elseif field == "dir" then
    local exit = world.pick(room and room.exits or {})
    return exit and exit.direction
  end
  return text.number(field) > 0 and math.random(text.number(field)) or 0
end

---A local variable, or else a global one.
---@param run DgRun
---@param name string
---@return string?
function variables.get(run, name)
  return run.locals[name] or (state.get(run.self, name, run.context))
end

---@param run DgRun
---@param value string
---@param field string
---@param argument string
---@return any
local function field_of(run, value, field, argument)
  if of_text[field] then return of_text[field](value, argument) end
  local thing = find.anything(run, value)
  if not thing then return nil end
  local read = rules.fields[thing.kind][field] or fields[thing.kind][field]
  if read then return (read(thing, argument, run)) end
  local kept = state.get(thing, field, run.context) or state.get(thing, field)
  if not kept then run:complain(('%s has no field or variable "%s"'):format(thing.name, field)) end
  return kept
end

---@param run DgRun
---@param name string
---@return string?
local function built_in(run, name)
  if name == "self" then return text.of(run.self) end
  if name == "global" then return text.of(state.WORLD_ID) end
  if COMMANDS:find(" " .. name .. " ", 1, true) then
    return LETTERS[run.self.kind] .. name .. " "
  end
end

---Reads ".field" or ".field(argument)".
---@param line string
---@param at integer
---@return string? field
---@return string argument
---@return integer after
local function read_field(line, at)
  local field, after = line:match("^%.([^%%.(]*)()", at)
  if not field then return nil, "", at end
  if line:sub(after, after) ~= "(" then return field, "", after end
  local brackets, beyond = line:match("^(%b())[^%%.]*()", after)
  if not brackets then return field, line:sub(after + 1), #line + 1 end
  return field, brackets:sub(2, -2), beyond
end

---@param run DgRun
---@param line string
---@param start integer Just after the opening sign
---@return string value
---@return integer after Of the closing sign
local function read_variable(run, line, start)
  local name, at = line:match("^([^%%.]*)()", start)
  name = name:lower()
  local value = name ~= "" and variables.get(run, name) or nil
  local source = not value and line:sub(at, at) == "." and special[name] or nil
  value = value or built_in(run, name)
  while true do
    local field, argument, after = read_field(line, at)
    if not field then return value or "", at + 1 end
    field, argument, at = field:lower(), variables.substitute(run, argument), after
    if source then
      value, source = text.of(source(field, argument, run)), nil
    elseif value and field ~= "" then
      value = text.of(field_of(run, value, field, argument))
    end
  end
end

---@param run DgRun
---@param line string
---@return string
function variables.substitute(run, line)
  local sign = line:find("%", 1, true)
  if not sign then return line end
  local pieces, at = {}, 1
  while sign do
    pieces[#pieces + 1] = line:sub(at, sign - 1)
    if line:sub(sign + 1, sign + 1) == "%" then
      pieces[#pieces + 1], at = "%", sign + 2
    else
      pieces[#pieces + 1], at = read_variable(run, line, sign + 1)
    end
    sign = line:find("%", at, true)
  end
  pieces[#pieces + 1] = line:sub(at)
  return text.cut(table.concat(pieces), MAX_LINE)
end

---Whether the line ends inside a variable's name.
---@param line string
---@return boolean
function variables.is_unclosed(line)
  return select(2, line:gsub("%%", "")) % 2 == 1
end

return variables
