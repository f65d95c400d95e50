-- The world's attributes that tune the rules.
local settings = {}

local defaults = {
  currency = "coin",
  pvp = false,
  round = 2,
  flee_chance = 75,
  heal_every = 10,
  player_hp = 20,
  keep_items = false,
  corpse_decay = "5m",
  xp_per_level = 100,
  hp_per_level = 5,
  max_level = 50,
}

---@param name string
---@return any
function settings.get(name)
  return world.get(name, defaults[name])
end

return settings
