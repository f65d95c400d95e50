-- `fire VNUM` runs a trigger on something that has it: once as written, and then line by line,
-- so that every branch is tried.
local Run = require("dg_run")
local library = require("dg_library")
local program = require("dg_program")
local state = require("dg_state")
local triggers = require("triggers")

-- Some triggers swallow all that is typed.
local offer = triggers.command
function triggers.command(who, line)
  return not (line:find("^fire %d") or line == "tally") and offer(who, line)
end

local KINDS = { mob = "character template", object = "item template", room = "room" }
local owners = {}

local function model_for(trigger)
  local kind = KINDS[trigger.owner]
  return owners[kind .. trigger.vnum] or world.list(kind)[1]
end

local function stage(who, trigger)
  local model = model_for(trigger)
  local room = model.kind == "room" and model or world.setting("start")
  world.raise({ type = "MoveCharacter", who = who, room = room })
  if model.kind == "room" then return model end
  if trigger.owner == "mob" then
    return world.try({ type = "SpawnCharacter", template = model, room = room })
  end
  return world.try({ type = "SpawnItem", template = model, to = who })
end

local function variables_for(who, trigger)
  local word = trigger.argument:match("%w+") or "look"
  local arg = trigger.source:match("(%w+) /= %%arg%%") or trigger.source:match("%%arg%% == (%w+)")
  local coin = world.try({ type = "SpawnItem", template = "coin", to = who })
  return {
    actor = who,
    victim = who,
    object = coin,
    cmd = word,
    arg = arg or "",
    speech = trigger.argument,
    direction = "north",
    amount = trigger.number,
  }
end

local function flattened(trigger)
  local lines = { ("#%d\n%s:"):format(trigger.vnum, trigger.owner) }
  for _, step in ipairs(program.compile(trigger)) do
    if step.tree then
      lines[#lines + 1] = " eval tested " .. step.text
    elseif step.kind == "command" and not step.text:find("^wait") and step.text ~= "halt" then
      lines[#lines + 1] = " " .. step.text
    end
  end
  return library.read(table.concat(lines, "\n"), trigger.file, trigger.line)
end

return {
  {
    name = "survey",
    run = function(who, kind, call)
      local all, first = world.list(kind), call.progress or 1
      for i = first, math.min(#all, first + 999) do
        for _, vnum in ipairs(state.attached(all[i])) do
          owners[kind .. vnum] = all[i]
        end
      end
      if first + 1000 <= #all then who:resume(first + 1000) end
    end,
  },
  {
    name = "fire",
    syntax = "VNUM [flat|whole]",
    run = function(who, _, call)
      local trigger = library.find(tonumber(call[1]))
      local owner = stage(who, trigger)
      if owner then
        state.attach(owner, trigger.vnum)
        local script = call[2] == "flat" and flattened(trigger) or trigger
        Run.start(owner, script, variables_for(who, trigger))
        world.add("fired", 1)
      end
      if owner and owner.kind ~= "room" then
        local is_mob = owner.kind == "character"
        local gone = { type = is_mob and "DestroyCharacter" or "DestroyItem" }
        gone[is_mob and "character" or "item"] = owner
        world.after(call[2] == "flat" and 0.1 or 30, gone)
      end
    end,
  },
  { name = "tally", run = function(who) who:tell(world.get("fired", 0) .. " fired.") end },
}
