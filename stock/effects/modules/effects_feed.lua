-- Tells clients what the player is affected by. They count the seconds down themselves.
local effects = require("effects")

world.feed("Char.Effects", {
  follows = { "effects", "waiting_effects" },
  get = function(who)
    local list = {}
    for i, effect in ipairs(effects.active(who)) do
      local remaining = effect.remaining < math.huge and math.ceil(effect.remaining) or nil
      list[i] = { key = effect.key, name = effect.name, remaining = remaining }
    end
    return list[1] and { effects = list }
  end,
})

return {}
