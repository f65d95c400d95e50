---@type Command
return {
  syntax = "THING",
  run = function(who, words)
    world.raise({ type = "Command", who = who, content = "look at " .. words })
  end,
}
