-- What `check`, and a reload that finds it changed, say of a file in triggers/.
local commands = require("dg_commands")
local library = require("dg_library")
local program = require("dg_program")
local statements = require("dg_statements")
local text = require("dg_text")
local variables = require("dg_variables")

local CLOSERS = { ["if"] = "end", ["while"] = "done", switch = "done" }

---@param owner string
---@param line string
---@return string? fault
local function command_fault(owner, line)
  local word, rest = text.split(line)
  if word == "attach" and text.is_number((text.split(rest))) then
    local vnum = text.number(rest)
    if not world.find_trigger(vnum) then return ("there is no trigger %d"):format(vnum) end
  end
  -- A mob may type anything, and what a variable holds is not known yet.
  if owner == "mob" or word:find("%", 1, true) or statements[word] or word == "halt" then return end
  if not commands.find(owner, word) then return ('%ss have no command "%s"'):format(owner, word) end
end

---@param trigger DgTrigger
---@param report fun(line: integer, fault: string?)
local function check_script(trigger, report)
  local open = { ["end"] = {}, done = {} } ---@type table<string, DgStep[]>
  for _, step in ipairs(program.compile(trigger)) do
    local kind = step.kind
    if CLOSERS[kind] then
      table.insert(open[CLOSERS[kind]], step)
    elseif open[kind] and not table.remove(open[kind]) then
      report(step.line, ('"%s" closes nothing'):format(kind))
    elseif (kind == "else" or kind == "elseif") and not open["end"][1] then
      report(step.line, ('"%s" is outside any "if"'):format(kind))
    elseif (kind == "case" or kind == "default") and not open.done[1] then
      report(step.line, ('"%s" is outside any "switch"'):format(kind))
    elseif kind == "command" then
      report(step.line, command_fault(trigger.owner, step.text))
    end
    if variables.is_unclosed(step.text) then
      report(step.line, 'a variable has no closing "%"; write "%%" for the sign itself')
    end
  end
  for _, closer in ipairs({ "end", "done" }) do
    for _, step in ipairs(open[closer]) do
      report(step.line, ('"%s" has no "%s"'):format(step.kind, closer))
    end
  end
end

---@param file string
---@return {line: integer, text: string}[]
return function(file)
  local faults, seen = {}, {}
  local source = world.trigger_file(file) or ""
  local number = 0
  for line in (source .. "\n"):gmatch("([^\n]*)\n") do
    number = number + 1
    if line:find("^#%d") then break end
    if line:find("^%s*[^%s*]") then
      faults[1] = { line = number, text = 'expected a heading such as "#3001 Greeter"' }
      break
    end
  end
  for _, trigger in ipairs(library.in_file(file)) do
    local function report(line, fault)
      if not fault then return end
      faults[#faults + 1] = { line = line, text = ("trigger %d: %s"):format(trigger.vnum, fault) }
    end
    local _, first = world.find_trigger(trigger.vnum)
    if seen[trigger.vnum] or first ~= file then
      report(trigger.line, ("not run, as triggers/%s.trg has that number already"):format(first))
    end
    seen[trigger.vnum] = true
    for _, fault in ipairs(trigger.faults) do
      report(fault.line, "not run: " .. fault.text)
    end
    if not trigger.faults[1] then check_script(trigger, report) end
  end
  return faults
end
