-- One run of a trigger. While it waits, all that it knows is in a timer, which is saved.
local commands = require("dg_commands")
local expression = require("dg_expression")
local library = require("dg_library")
local program = require("dg_program")
local state = require("dg_state")
local statements = require("dg_statements")
local text = require("dg_text")
local variables = require("dg_variables")

---@class DgRun
---@field self Entity
---@field trigger DgTrigger
---@field locals table<string, string>
---@field context integer
---@field at integer The step that is running, or that ran last
---@field depth integer How many `if` blocks it is in
---@field turns integer Of all its loops
---@field result integer
---@field pause? number Seconds, once it must wait
---@field place? Entity Where `at` has it act
local Run = {}
Run.__index = Run

local MAX_TURNS, TURNS_BETWEEN_PAUSES, MAX_NESTING = 100, 30, 10

-- The runs that are inside each other now. A task that is cut off cannot tidy this, so it counts
-- only for the moment at which it was begun.
local running, running_at = {}, nil ---@type DgRun[], number?

---@return DgRun[]
local function stack()
  if running_at ~= world.time() then running, running_at = {}, world.time() end
  return running
end

function Run.__close() table.remove(running) end

---Whether the trigger is running or waiting on this entity, and so cannot start again.
---@param entity Entity
---@param trigger DgTrigger
---@return boolean
function Run.is_busy(entity, trigger)
  for _, run in ipairs(stack()) do
    if run.self == entity and run.trigger.vnum == trigger.vnum then return true end
  end
  return entity:remaining(state.timer(trigger.vnum)) ~= nil
end

local complained = {} ---@type table<string, boolean>

---Logs a mistake of the script's, once for each line until a reload.
---@param complaint string
function Run:complain(complaint)
  local trigger = self.trigger
  local step = trigger.program and trigger.program[self.at]
  local where = ("triggers/%s.trg:%d"):format(trigger.file, step and step.line or trigger.line)
  if complained[where] then return end
  complained[where] = true
  world.log(("%s: trigger %d: %s"):format(where, trigger.vnum, complaint))
end

---@param step DgStep
---@return string
function Run:value(step)
  return expression.evaluate(step.tree --[[@as DgTree]], variables.substitute, self)
end

---What each word of control does. It may move `run.at` to the step before the next.
---@type table<string, fun(run: DgRun, step: DgStep, steps: DgProgram)>
local control = { case = function() end, default = function() end }

control["if"] = function(run, step, steps)
  while step.kind ~= "else" and not text.is_true(run:value(step)) do
    local from = run.at
    run.at = program.end_of(steps, from, true)
    step = steps[run.at]
    if run.at == from or step.kind ~= "else" and step.kind ~= "elseif" then return end
  end
  run.depth = run.depth + 1
end

control["else"] = function(run, _, steps)
  if run.depth == 0 then return end
  run.at, run.depth = program.end_of(steps, run.at), run.depth - 1
end

control["elseif"] = control["else"]
control["end"] = function(run) run.depth = math.max(0, run.depth - 1) end
control["break"] = function(run, _, steps) run.at = program.done_of(steps, run.at) end

control["while"] = function(run, step, steps)
  if not text.is_true(run:value(step)) then run.at = program.done_of(steps, run.at) end
end

function control.done(run, step, steps)
  if not step.loop or not text.is_true(run:value(steps[step.loop])) then return end
  run.at, run.turns = step.loop, run.turns + 1
  if run.turns >= MAX_TURNS then
    run:complain(("stopped after %d turns of its loops"):format(MAX_TURNS))
    run.at = #steps
  elseif run.turns % TURNS_BETWEEN_PAUSES == 0 then
    statements.wait(run, "1")
  end
end

function control.switch(run, step, steps)
  local value = text.trim(run:value(step))
  repeat
    run.at = program.done_of(steps, run.at, true)
    step = steps[run.at]
  until step.kind ~= "case" or run.at == #steps or expression.equal(value, text.trim(step.text))
end

function control.command(run, step, steps)
  local line = variables.substitute(run, step.text)
  local word, rest = text.split(line)
  if word:sub(1, 4) == "halt" then
    run.at = #steps
    return
  end
  local complaint
  if statements[word] then
    complaint = statements[word](run, rest)
  else
    complaint = commands.perform(run, line)
  end
  if complaint then run:complain(complaint) end
end

---@param vnum integer
---@return Entity
local function editions(vnum)
  return world.record("trigger " .. vnum)
end

---Keeps the trigger's text, so that a run ends as it began even if the file is edited meanwhile.
---@param trigger DgTrigger
---@return integer
local function edition_of(trigger)
  local record = editions(trigger.vnum)
  local newest = record:get("source")
  if newest ~= trigger.source then
    record:set("before", newest)
    record:set("source", trigger.source)
    record:add("edition", 1)
  end
  return record:get("edition")
end

---@param edition? integer Of a run that has waited before
---@return integer result
function Run:proceed(edition)
  local trigger = self.trigger
  if #stack() >= MAX_NESTING then
    self:complain(("not run, as it is inside %d other triggers"):format(MAX_NESTING))
    return self.result
  end
  running[#running + 1] = self
  local _ <close> = self
  local steps = trigger.program or program.compile(trigger)
  trigger.program = steps
  while self.at < #steps and self.self.exists and not self.pause do
    self.at = self.at + 1
    local step = steps[self.at]
    control[step.kind](self, step, steps)
  end
  if self.pause and self.self.exists then
    self.self:after(self.pause, {
      type = "ResumeTrigger",
      vnum = trigger.vnum,
      edition = edition or edition_of(trigger),
      locals = self.locals,
      counts = { self.at, self.depth, self.turns, self.context },
    }, state.timer(trigger.vnum))
  end
  return self.result
end

---@param entity Entity
---@param trigger DgTrigger
---@param locals table<string, string>
---@param counts integer[]
---@return DgRun
local function new(entity, trigger, locals, counts)
  local run = { self = entity, trigger = trigger, locals = locals, result = 1 }
  run.at, run.depth, run.turns, run.context = table.unpack(counts)
  return setmetatable(run, Run)
end

---Runs it until it ends or waits, and gives what it has returned by then.
---@param entity Entity
---@param trigger DgTrigger
---@param given? table<string, any> Its first variables
---@return integer
function Run.start(entity, trigger, given)
  local locals = {}
  for name, value in pairs(given or {}) do
    locals[name] = text.of(value)
  end
  return new(entity, trigger, locals, { 0, 0, 0, 0 }):proceed()
end

---@param entity Entity
---@param saved Event
function Run.resume(entity, saved)
  local record, trigger = editions(saved.vnum), library.find(saved.vnum)
  local age = record:get("edition", 0) - saved.edition
  local source = age == 0 and record:get("source") or age == 1 and record:get("before")
  if not trigger or not source then return end
  if source ~= trigger.source then trigger = library.read(source, trigger.file, trigger.line) end
  new(entity, trigger, saved.locals or {}, saved.counts):proceed(saved.edition)
end

return Run
