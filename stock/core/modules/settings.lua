-- The world's attributes that tune the rules.
local settings = {}

settings.declares = {
  world = {
    {
      "currency",
      "item template",
      "The item that is money. It should be stackable. Players carry it like any item",
      default = "coin",
    },
    { "pvp", "boolean", "Whether players may attack each other", default = false },
    { "round", "time", "The time between blows", default = "2s" },
    {
      "flee_chance",
      "number",
      "The chance that fleeing succeeds, in per cent",
      default = 75,
      min = 0,
      max = 100,
    },
    {
      "heal_every",
      "time",
      "How often a hurt character regains a tenth of its hit points, outside fights",
      default = "10s",
    },
    { "player_hp", "dice", "The hit points of a player whose template has no `hp`", default = 20 },
    { "revival_room", "room", "Where players wake after death. The default is `start`" },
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
      "Going up from level N takes N times this much experience. Or give a list with a "
        .. "number for each level; the last number repeats",
      default = 100,
    },
    { "hp_per_level", "number", "What each new level adds to `max_hp`", default = 5 },
    { "max_level", "integer", "The highest level that experience can give", default = 50 },
  },
}

---@param name string
---@return any
function settings.get(name)
  return world.effective(name)
end

return settings
