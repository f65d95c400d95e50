-- Tells clients whom the player is fighting. The opponent's exact hit points stay hidden.
local fights = require("fights")

world.feed("Char.Opponent", {
  follows = { "target", "foes", "hp", "max_hp" },
  get = function(who)
    local opponent = fights.opponent(who)
    if not opponent then return nil end
    local hp = opponent:get("hp")
    local most = opponent:get("max_hp", hp)
    local is_known = type(hp) == "number" and type(most) == "number" and most > 0
    return {
      name = opponent,
      health = is_known and math.min(100, math.ceil(100 * hp / most)) or 100,
      actions = { { label = world.message("flee.button"), command = "flee" } },
    }
  end,
})

return {}
