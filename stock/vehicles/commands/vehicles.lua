local text = require("text")
local vehicles = require("vehicles")

---@type Command[]
return {
  {
    name = "enter",
    aliases = { "board" },
    syntax = "THING",
    example = "enter cart",
    run = function(who, words)
      local thing = who:find(words, "items", "characters") or who:find(words, "carried")
      if not thing then return text.refuse("item.not_here") end
      return vehicles.enter(who, thing)
    end,
  },
  {
    name = "leave",
    aliases = { "disembark" },
    run = function(who)
      return vehicles.leave(who)
    end,
  },
}
