local vehicles = require("vehicles")

return {
  {
    name = "sail",
    syntax = "DIRECTION",
    granted = true,
    run = function(who, direction)
      return vehicles.move(who.outside, direction)
    end,
  },
  {
    name = "wreck",
    syntax = "THING",
    run = function(who, words)
      local thing = who:find(words)
      local type = thing.kind == "item" and "DestroyItem" or "DestroyCharacter"
      world.raise({ type = type, [thing.kind] = thing })
    end,
  },
  {
    name = "swallow",
    run = function(who)
      world.raise({ type = "MoveItem", item = who.outside, to = who })
    end,
  },
  {
    name = "fold",
    run = function(who)
      local tent = who:find("tent", "carried")
      world.raise({ type = "ForceTransport", who = who, room = vehicles.entrance(tent) })
    end,
  },
  {
    name = "tally",
    run = function(who)
      who:tell(#world.list("region") .. " regions")
    end,
  },
}
