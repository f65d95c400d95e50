-- The attributes that commands/blow.lua reads.
local conch = {}

conch.declares = {
  item = {
    { "home", "room", "Where blowing it takes the player" },
    { "rests_for", "time", "How long it must then rest" },
  },
}

return conch
