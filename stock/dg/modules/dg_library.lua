-- The triggers in triggers/*.trg. Nothing is read until a trigger is first needed.
local text = require("dg_text")

local library = {}

---@class DgTrigger
---@field vnum integer
---@field name string
---@field file string
---@field line integer Of its heading
---@field source string All of it, from the heading on
---@field owner? "mob"|"object"|"room"
---@field types table<string, boolean> None, if the heading has a fault
---@field number integer
---@field argument string
---@field faults {line: integer, text: string}[] Of the heading
---@field body integer Where in `source` the script starts
---@field body_line integer
---@field program? DgProgram

local TYPES = {
  mob = " global random command speech act death greet greet_all entry receive fight hitprcnt bribe"
    .. " load memory cast leave door time damage ",
  object = " global random command timer get drop give wear remove load cast leave consume time ",
  room = " global random command speech reset enter drop cast leave door login time ",
}

---@param trigger DgTrigger
---@param key string
---@param value string
---@return string? fault
local function read_setting(trigger, key, value)
  if key == "argument" then
    trigger.argument = value
  elseif key == "number" then
    if not text.is_number(value) then return ('"%s" is not a whole number'):format(value) end
    trigger.number = text.number(value)
  elseif TYPES[key] then
    trigger.owner = key
    for name in value:lower():gmatch("[^%s,]+") do
      if not TYPES[key]:find(" " .. name .. " ", 1, true) then
        return ('"%s" is none of the types for "%s":%s'):format(name, key, TYPES[key]:sub(1, -2))
      end
      trigger.types[name] = true
    end
  else
    return ('"%s" is none of mob, object, room, number and argument'):format(key)
  end
end

---Reads a trigger's heading.
---@param source string
---@param file string
---@param line integer
---@return DgTrigger
function library.read(source, file, line)
  local vnum, name, at = source:match("^#(%d+) *([^\n]*)\n?()")
  ---@type DgTrigger
  local trigger = {
    vnum = text.number(vnum),
    name = name,
    file = file,
    line = line,
    source = source,
    types = {},
    number = 100,
    argument = "",
    faults = {},
    body = at,
    body_line = line + 1,
  }
  local faults = trigger.faults
  while true do
    local key, value, after = source:match("^(%a+):([^\n]*)\n?()", trigger.body)
    if not key then break end
    local fault = read_setting(trigger, key:lower(), text.trim(value))
    if fault then faults[#faults + 1] = { line = trigger.body_line, text = fault } end
    trigger.body, trigger.body_line = after, trigger.body_line + 1
  end
  if not trigger.owner and not faults[1] then
    faults[1] = { line = line, text = 'expected a line such as "mob: greet" after this one' }
  end
  if faults[1] then trigger.types = {} end
  return trigger
end

---Each trigger of a file, in order.
---@param file string
---@return DgTrigger[]
function library.in_file(file)
  local source, found = "\n" .. (world.trigger_file(file) or ""), {}
  local at, line, counted = source:find("\n#%d"), 0, 0
  while at do
    line = line + select(2, source:sub(counted + 1, at):gsub("\n", ""))
    counted = at
    local after = source:find("\n#%d", at + 1)
    found[#found + 1] = library.read(source:sub(at + 1, after or -1), file, line)
    at = after
  end
  return found
end

-- Only a cache.
local known = {} ---@type table<integer, DgTrigger|false>

---@param vnum integer
---@return DgTrigger?
function library.find(vnum)
  if known[vnum] == nil then
    local source, file, line = world.find_trigger(vnum)
    local trigger = source and file and line and library.read(source, file, line) or false
    known[vnum] = trigger
    if not trigger then world.log(("triggers/: there is no trigger %d"):format(vnum)) end
    for _, fault in ipairs(trigger and trigger.faults or {}) do
      world.log(("triggers/%s.trg:%d: %s"):format(file, fault.line, fault.text))
    end
  end
  return known[vnum] or nil
end

return library
