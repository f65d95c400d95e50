# Wanderers rest where nobody is, and wake however a player comes.
Ann is an admin
wait 10m
Ann: eval world.list("character", "sheep")[1]:remaining("Wander") == nil
Ann sees: true
restart
Ann: eval world.raise({type = "MoveCharacter", who = me, room = "moor/west"})
wait 70s
Ann sees: A sheep leaves east.

# One who is brought to a player wakes at once, not at the next look-out.
Ann: goto town/hub
Ann does not see: There is no
wait 10m
Ann: eval world.raise({type = "ForceTransport", who = world.list("character", "sheep")[1], room = here})
Ann: eval world.list("character", "sheep")[1]:remaining("Wander") ~= nil
Ann sees: true

# A player who has only just come counts as there.
Ann: eval require("npcs").is_peopled(world.find("room", "moor/west").region)
Ann sees: false
Ann: goto moor/west
Ann: eval require("npcs").is_peopled(here.region)
Ann sees: true
