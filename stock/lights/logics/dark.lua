local lights = require("lights")
local text = require("text")

---@type Logic
local dark = {}

function dark.CanLook(self, event)
  if not lights.suffice(event.who, event.room) then return text.refuse("light.dark") end
end

return dark
