-- The last step of the quest "bell". Its flags are the player's own, so the bell is
-- there for each player to mend.
local sounds = require("sounds")

---@type Command
return {
  granted = true,
  usage = "ring bell",
  help = "Ring the chapel bell.",
  run = function(who)
    if not who:get({ "flags", "tongue_hung" }) then return false, world.message("own.ring.dumb") end
    if who:get({ "flags", "rang_bell" }) then return false, world.message("own.ring.enough") end
    world.tell(world.message("own.ring.everyone", { who = who }))
    sounds.play(who.room, "bell.wav")
    who:set({ "flags", "rang_bell" }, true)
  end,
}
