local experience = require("experience")
local stats = require("stats")
local vitals = require("vitals")

---@type Logic
local player = {}

function player.Welcome(self)
  if not self:get("hp") then return end
  vitals.settle(self)
  vitals.mend(self)
  experience.settle(self)
end

function player.Look(self, event)
  if event.who == self then stats.show_skills(self) end
end

return player
