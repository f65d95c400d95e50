return {
  syntax = "BOUT COUNT",
  run = function(who, _, call)
    who:set("bout", call[1])
    who:set("bouts", tonumber(call[2]))
    world.raise({ type = "AddLogic", entity = who, logic = "duellist" })
    who:after(1, "Duel")
  end,
}
