-- Ways for a story to reach a limit in a few lines.
local following = require("following")
local hearing = require("hearing")

local function run(who, line)
  world.raise({ type = "Command", who = who, content = line })
end

local function ghosts(who, count)
  local made = {}
  for i = 1, count do
    made[i] = world.raise({ type = "SpawnCharacter", template = "ghost", room = who.room })
  end
  return made
end

local commands = {}

local function define(name, syntax, act)
  local function run_counted(who, _, call)
    act(who, call.quantity, call[1])
  end
  commands[#commands + 1] = { name = name, syntax = syntax, help = "For tests.", run = run_counted }
end

define("times", "[N] LINE", function(who, count, line)
  for i = 1, count do
    run(who, (line:gsub("#", i)))
  end
end)

define("haunt", "[N]", function(who, count)
  for _, ghost in ipairs(ghosts(who, count)) do
    following.start(ghost, who)
  end
end)

define("parade", "[N]", function(who, count)
  for _, ghost in ipairs(ghosts(who, count)) do
    following.start(ghost, who)
    who = ghost
  end
end)

define("shun", "[N]", function(who, count)
  for _, ghost in ipairs(ghosts(who, count)) do
    hearing.set(who, "ignored", ghost.id, ghost.name)
  end
end)

define("grumble", "[N]", function(_, count)
  for i = 1, count do
    world.record("reports"):set("grumble " .. i, { number = -i })
  end
end)

define("assort", "[N] HOLDER", function(who, count, holder)
  holder = who:find(holder)
  for i = 1, count do
    world.raise({ type = "SpawnItem", template = "pebble", to = holder }).name = "pebble " .. i
  end
end)

return commands
