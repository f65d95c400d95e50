-- A trigger's script as a list of steps. Blocks are matched by looking ahead, as DG does, so a
-- script that lacks an `end` still does what it did there.
local expression = require("dg_expression")

local program = {}

---@class DgStep
---@field kind string A word of control, or "command"
---@field text string What follows that word, or the whole command
---@field line integer
---@field tree? DgTree
---@field loop? integer For a `done`, its `while`

---@alias DgProgram DgStep[]

local TAKES_TEXT =
  { ["if"] = true, ["elseif"] = true, ["while"] = true, switch = true, case = true }
-- Any word that starts with one of these counts as it: `endif` is `end`.
local BARE = { "else", "end", "done", "break", "default", "case" }

---@param line string
---@return string kind, string text
local function classify(line)
  local word, rest = line:match("^(%S+) *(.*)")
  word = word:lower()
  if TAKES_TEXT[word] and rest ~= "" then return word, rest end
  for _, bare in ipairs(BARE) do
    if word:sub(1, #bare) == bare then return bare, line:sub(#bare + 1) end
  end
  return "command", line
end

---The next step of one of these kinds, passing over inner `if` blocks; else the last step.
---@param steps DgProgram
---@param at integer
---@param stops_at_else? boolean
---@return integer
function program.end_of(steps, at, stops_at_else)
  local depth = 0
  for i = at + 1, #steps do
    local kind = steps[i].kind
    if depth == 0 and (kind == "end" or stops_at_else and (kind == "else" or kind == "elseif")) then
      return i
    end
    depth = depth + (kind == "if" and 1 or kind == "end" and -1 or 0)
  end
  return #steps
end

---The same for `done`, passing over inner loops and switches.
---@param steps DgProgram
---@param at integer
---@param stops_at_case? boolean
---@return integer
function program.done_of(steps, at, stops_at_case)
  local depth = 0
  for i = at + 1, #steps do
    local kind = steps[i].kind
    local is_case = kind == "case" or kind == "default"
    if depth == 0 and (kind == "done" or stops_at_case and is_case) then return i end
    depth = depth + ((kind == "while" or kind == "switch") and 1 or kind == "done" and -1 or 0)
  end
  return #steps
end

---@param trigger DgTrigger
---@return DgProgram
function program.compile(trigger)
  local steps, number = {}, trigger.body_line - 1
  for line in (trigger.source:sub(trigger.body) .. "\n"):gmatch(" *([^\n]*)\n") do
    number = number + 1
    if line ~= "" and line:sub(1, 1) ~= "*" then
      local kind, rest = classify(line:find("{", 1, true) and world.markup(line) or line)
      local step = { kind = kind, text = rest, line = number }
      if TAKES_TEXT[kind] and kind ~= "case" then step.tree = expression.parse(rest) end
      steps[#steps + 1] = step
    end
  end
  for i, step in ipairs(steps) do
    if step.kind == "while" then steps[program.done_of(steps, i)].loop = i end
  end
  return steps
end

return program
