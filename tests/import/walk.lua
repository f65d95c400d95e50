-- `roam` walks the next rooms of the world: it enters each by an exit if there is one.
local triggers = require("triggers")

local ROOMS_AT_ONCE = 10
local rooms

-- Some triggers swallow all that is typed.
local offer = triggers.command
function triggers.command(who, line) return line ~= "roam" and offer(who, line) end

local function visit(who, room)
  require("fights").leave(who)
  who:set("hp", 100000)
  who:set("mv", 100)
  world.raise({ type = "MoveCharacter", who = who, room = room })
  local exit = room.exits[1]
  if exit and world.try({ type = "AttemptEnterPortal", who = who, direction = exit.direction }) then
    world.add("walked", 1)
  end
  if who.room then world.try({ type = "ForceTransport", who = who, room = room }) end
end

return {
  run = function(who)
    rooms = rooms or world.list("room")
    local done = world.get("visited", 0)
    who:set("max_hp", 100000)
    for i = done + 1, math.min(done + ROOMS_AT_ONCE, #rooms) do
      visit(who, rooms[i])
      world.set("visited", i)
    end
    local is_most = world.get("walked", 0) > #rooms / 2
    who:tell(("%d rooms, %s by exits."):format(world.get("visited"), is_most and "most" or "few"))
  end,
}
