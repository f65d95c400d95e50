-- An item that can be lit and put out.
local lights = require("lights")
local text = require("text")

---@type Logic
local light = {}

function light.Start(self)
  if self:get("lit") then lights.switch(self, true) end
end

function light.BurnOut(self)
  lights.switch(self, false)
  self:set("fuel", 0)
  self:tell(world.message("light.burns_out", { name = text.the(self) }))
end

return light
