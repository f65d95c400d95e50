-- Takes the player to the `home` of the item that grants it, which must then rest.
local sounds = require("sounds")

---@type Command
return {
  granted = true,
  usage = "blow conch",
  help = "Go straight back to the town square.",
  run = function(who, _, call)
    local conch = assert(call.granter)
    if world.time() < conch:get("ready_at", 0) then
      return false, world.message("own.blow.resting")
    end
    conch:set("ready_at", world.time() + world.seconds(conch:get("rests_for")))
    who:tell(world.message("own.blow.you"))
    sounds.play(who, "conch.wav")
    -- If this is refused, as it is in a fight, the three lines above are undone as well.
    world.raise { type = "AttemptTransport", who = who, room = conch:get("home") }
  end,
}
