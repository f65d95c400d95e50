-- What several rules read of a character. It stands apart from them, so that a world can replace
-- any one of those.
local attributes = {}

attributes.declares = {
  character = {
    { "level", "number", "Counts in fights, and for what has a `min_level`", default = 1 },
    {
      "xp",
      "number",
      "What killing an NPC is worth; its `max_hp` unless set. Or progress to the next level",
    },
    { "max_xp", "number", "Set by the rules: what a player's level takes" },
  },
}

return attributes
