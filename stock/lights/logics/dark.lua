local lights = require("lights")
local text = require("text")

---@type Logic
local dark = {}

-- It is asked for everyone who is told of anything here.
dark.unless = { CanSeeAround = { room = "lit" } }

function dark.CanLook(self, event)
  if not lights.suffice(event.who, event.room) then return text.refuse("light.dark") end
end

-- Whatever lives in the dark can find its way about in it.
function dark.CanSeeAround(self, event)
  if event.who.is_player and not lights.suffice(event.who, event.room) then return false end
end

return dark
