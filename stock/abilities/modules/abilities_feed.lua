-- Tells clients what the player can use, for buttons. They count cooldowns down themselves.
local abilities = require("abilities")

world.feed("Char.Abilities", {
  follows = {
    "abilities", "class", "level", "cooldowns", "posture", "target", "effects", "mp", "mv",
    "equipment",
  },
  get = function(who)
    local list = {}
    for i, ability in ipairs(abilities.usable(who)) do
      list[i] = {
        key = ability.key,
        name = ability.name,
        command = ability.command,
        target = ability.target,
        cost = ability.cost,
        remaining = math.ceil(ability.remaining),
        ready = ability.is_ready,
        reason = ability.reason,
      }
    end
    return list[1] and { abilities = list }
  end,
})

return {}
