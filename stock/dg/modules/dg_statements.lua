-- The commands that every script has, whatever it is attached to. Each gets the rest of its line,
-- with variables replaced, and may return a complaint.
local expression = require("dg_expression")
local find = require("dg_find")
local library = require("dg_library")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")
local variables = require("dg_variables")

---@alias DgCommand fun(run: DgRun, line: string): string?

---@type table<string, DgCommand>
local statements = {}

local LONGEST_WAIT = 365 * 24 * 3600

---@param run DgRun
---@param name string
---@param value string
---@return string? complaint
local function assign(run, name, value)
  if name == "" or name:find(".", 1, true) then return ('"%s" cannot be a name'):format(name) end
  run.locals[name] = value
end

---@param run DgRun
---@param source string
---@return string
local function evaluate(run, source)
  return expression.evaluate(expression.parse(source), variables.substitute, run)
end

---@param source string
---@return Entity?
local function identified(source)
  local id = text.number((source:gsub("^}", "")))
  return id == state.WORLD_ID and state.world() or text.entity(id)
end

function statements.nop() end
function statements.set(run, line) return assign(run, text.split(line)) end
function statements.context(run, line) run.context = text.number(line) end
statements["return"] = function(run, line) run.result = line == "" and 1 or text.number(line) end

function statements.eval(run, line)
  local name, source = text.split(line)
  return assign(run, name, evaluate(run, source))
end

function statements.unset(run, line)
  local name = text.split(line)
  if not state.unset(run.self, name, run.context) then run.locals[name] = nil end
end

function statements.global(run, line)
  local name = text.split(line)
  if not run.locals[name] then return ('there is no local variable "%s"'):format(name) end
  state.set(run.self, name, run.locals[name], run.context)
  run.locals[name] = nil
end

function statements.remote(run, line)
  local name, id = text.split(line)
  local value, target = variables.get(run, name), identified(id)
  if not value then return ('there is no variable "%s"'):format(name) end
  if not target then return ('nothing has the id "%s"'):format(id) end
  state.set(target, name, value, target.is_player and 0 or run.context)
end

function statements.rdelete(run, line)
  local name, id = text.split(line)
  local target = identified(id)
  if not target then return ('nothing has the id "%s"'):format(id) end
  state.unset(target, name, run.context)
end

function statements.extract(run, line)
  local name, rest = text.split(line)
  local place, words = text.split(rest)
  if text.number(place) < 1 then return "words are counted from 1" end
  return assign(run, name, text.words(words:lower())[text.number(place)] or "")
end

function statements.dg_letter(run, line)
  local name, rest = text.split(line)
  local place, word = text.split(rest)
  local letter = text.letter(word, place)
  if not letter then return ('"%s" has no letter %s'):format(word, place) end
  return assign(run, name, letter)
end

function statements.makeuid(run, line)
  local name, rest = text.split(line)
  local kind, word = text.split(rest)
  if text.number(kind) ~= 0 then return assign(run, name, "}" .. evaluate(run, kind)) end
  local found
  if text.abbreviates(kind, "mob") then
    found = find.character(run, (text.split(word)), true)
  elseif text.abbreviates(kind, "obj") then
    found = find.object(run, (text.split(word)), true)
  elseif text.abbreviates(kind, "room") then
    found = find.here(run)
  else
    return "expected an id, or mob, obj or room and a name"
  end
  return found and assign(run, name, text.of(found))
end

function statements.attach(run, line)
  local vnum, id = text.split(line)
  local target = identified(evaluate(run, id))
  if not target or target.is_player or target.kind == "record" then
    return ('no mob, object or room has the id "%s"'):format(id)
  end
  if not library.find(text.number(vnum)) then return ('there is no trigger "%s"'):format(vnum) end
  state.attach(target, text.number(vnum))
end

function statements.detach(run, line)
  local which, id = text.split(line)
  local target = identified(evaluate(run, id))
  if not target then return ('nothing has the id "%s"'):format(id) end
  state.detach(target, which)
end

function statements.wait(run, line)
  local seconds
  local hour, minute = line:lower():match("^until +(%d+):?(%d*)")
  if hour then
    local hours, minutes = text.number(hour), text.number(minute)
    if minute == "" then hours, minutes = hours // 100, hours % 100 end
    local day, now = 24 * rules.HOUR, rules.time()
    seconds = day - (now.hour + now.fraction - hours - minutes / 60) * rules.HOUR % day
  elseif line == "" then
    return "expected how long to wait"
  else
    local unit = line:match("^%d+%s*(%a)")
    seconds = text.number(line) * (unit == "t" and rules.HOUR or unit == "s" and 1.0 or state.PULSE)
  end
  run.pause = math.min(math.max(seconds, state.PULSE), LONGEST_WAIT)
end

function statements.dg_cast(run, line)
  local spell, rest = line:match("'([^']+)'?(.*)")
  if not spell then return "expected a spell's name between ' and '" end
  local word = text.split(rest)
  local target = find.character(run, word) or find.object(run, word)
  if word ~= "" and not target then return ('there is no "%s"'):format(word) end
  return rules.cast(run.self, spell:lower(), target)
end

function statements.dg_affect(run, line)
  local word, property, value, hours = line:lower():match("^(%S+)%s+(%S+)%s+(%S+)%s+(%S+)")
  if not word or text.number(hours) <= 0 then
    return "expected a target, a property, a value and some hours"
  end
  local who = find.character(run, word)
  if not who then return ('there is no "%s"'):format(word) end
  return rules.affect(who, property, value ~= "off" and text.number(value), text.number(hours))
end

return statements
