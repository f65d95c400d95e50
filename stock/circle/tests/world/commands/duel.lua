return {
  run = function(who, bout)
    who:set("bout", bout)
    world.raise({ type = "AddLogic", entity = who, logic = "duellist" })
    who:after(1, "Duel")
  end,
}
