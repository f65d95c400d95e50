---@type Command
return {
  syntax = "THING",
  acts_on = { THING = { "elsewhere" } },
  run = function(who, words)
    world.raise({ type = "Command", who = who, content = "look at " .. words })
  end,
}
