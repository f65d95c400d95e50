-- An item that can be lit and put out.
local lights = require("lights")
local text = require("text")

---@type Logic
local light = {}

function light.Start(self)
  if not self:get("lit") then return end
  -- A fresh torch that joined this stack would burn out with it.
  if self.stackable and self:get("fuel") then self:set("single", world.add("singles", 1)) end
  lights.switch(self, true)
end

function light.BurnOut(self)
  -- First, while there is light to see it by.
  self:tell(world.message("light.burns_out", { name = text.the(self) }))
  lights.switch(self, false)
  self:set("fuel", 0)
end

return light
