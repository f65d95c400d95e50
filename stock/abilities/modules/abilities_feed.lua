-- Tells clients what the player can use, for buttons. They count cooldowns down themselves.
local abilities = require("abilities")

world.feed("Char.Abilities", {
  follows = {
    "abilities", "class", "level", "cooldowns", "posture", "target", "effects", "mp", "mv",
  },
  get = function(who)
    local list = {}
    for _, ability in ipairs(abilities.usable(who)) do
      list[#list + 1] = ability.skill > 0 and {
        key = ability.key,
        name = ability.name,
        command = ability.command,
        target = ability.target,
        cost = ability.cost,
        remaining = math.ceil(ability.remaining),
        ready = ability.is_ready,
        reason = ability.reason,
      } or nil
    end
    return list[1] and { abilities = list }
  end,
})

return {}
