return {
  UnknownCommand = function(_, event)
    if event.content ~= "recall" and event.content ~= "sleep" then return end
    event.who:tell("The shrine answers.")
    return true
  end,
}
