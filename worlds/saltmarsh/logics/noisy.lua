-- A room that plays a sound to whoever comes in, in the browser and in Mudlet.
local sounds = require("sounds")

---@type Logic
local noisy = {}

noisy.declares = {
  room = {
    { "sound", "text", "A file in sounds/" },
  },
}

function noisy.EnterRoom(self, event)
  sounds.play(event.who, self:get("sound"), { volume = 25, key = "room" })
end

return noisy
