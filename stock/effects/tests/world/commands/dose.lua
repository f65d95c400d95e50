local effects = require("effects")

return {
  {
    name = "dose",
    syntax = "EFFECT TIME [STRENGTH]",
    run = function(who, _, call)
      local duration = call[2] ~= "always" and call[2]
      return effects.apply(who, call[1], duration, { strength = tonumber(call[3] or "") })
    end,
  },
  {
    name = "swell",
    run = function(who)
      return effects.apply(who, "blessing", "1m", { adds = { max_hp = 20 } })
    end,
  },
}
