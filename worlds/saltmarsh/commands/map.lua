---@type Command
return {
  help = "See a map of Saltmarsh, and ask the way.",
  run = function(who)
    return who:open_window("map")
  end,
}
