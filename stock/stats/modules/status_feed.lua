-- Tells clients who the player is, beside the figures that Char.Vitals has.
local ATTRIBUTES = { "level", "class", "race", "title", "posture" }

world.feed("Char.Status", {
  follows = ATTRIBUTES,
  get = function(who)
    local status = { name = who.name, level = who:effective("level") }
    for _, attribute in ipairs(ATTRIBUTES) do
      status[attribute] = status[attribute] or who:get(attribute)
    end
    return status
  end,
})

return {}
