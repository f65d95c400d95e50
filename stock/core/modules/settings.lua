-- The world's attributes that tune the rules.
local settings = {}

settings.declares = {
  world = {
    {
      "currency",
      "item template",
      "Money, which should be stackable. It is carried like any item",
      default = "coin",
    },
    { "pvp", "boolean", "Whether players may attack each other", default = false },
    { "round", "time", "The time between blows", default = "2s" },
    { "flee_chance", "number", "Per cent", default = 75, min = 0, max = 100 },
    {
      "heal_every",
      "time",
      "How often the hurt get back a tenth of their hit points, outside fights",
      default = "10s",
    },
    { "player_hp", "dice", "For players whose template has no `hp`", default = 20 },
    { "revival_room", "room", "Where players wake after death; `start` unless set" },
    {
      "keep_items",
      "boolean",
      "Whether players keep what they carry when they die",
      default = false,
    },
    { "corpse_decay", "time", "How long a corpse lasts", default = "5m" },
    {
      "xp_per_level",
      "number or list of number",
      "Level N takes N times this. Or one number a level, of which the last repeats",
      default = 100,
    },
    { "hp_per_level", "number", "What a level adds to `max_hp`", default = 5 },
    { "max_level", "integer", "The last level that experience gives", default = 50 },
  },
}

---@param name string
---@return any
function settings.get(name)
  return world.effective(name)
end

return settings
