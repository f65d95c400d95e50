-- What several rules read of a character. It stands apart from them, so that a world can replace
-- any one of those.
local attributes = {}

attributes.declares = {
  character = {
    {
      "level",
      "number",
      "Its level. It helps in fights, and is compared with `min_level`",
      default = 1,
    },
    {
      "xp",
      "number",
      "For an NPC, the experience for killing it; the default is its `max_hp`. For a "
        .. "player, the progress to the next level",
    },
    {
      "max_xp",
      "number",
      "The experience that a player needs for the next level. The rules set this",
    },
  },
}

return attributes
