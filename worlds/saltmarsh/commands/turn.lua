-- `granted` keeps a command to the places and things that list it under `commands`.
---@type Command
return {
  granted = true,
  usage = "turn wheel",
  help = "Open the sluice, which drains the abbey road for a while.",
  run = function(who)
    who:tell(world.message("own.turn.you"))
    who.room:tell(world.message("own.turn.others", { who = who }), { except = who })
    world.raise { type = "Do", entity = who:exit("south").portal, action = { type = "Drain" } }
  end,
}
