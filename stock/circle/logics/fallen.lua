-- A character, while it has no hit points left but is not yet dead.
local combat = require("combat")
local helpless = require("helpless")
local text = require("text")
local traits = require("circle_traits")
local wounds = require("circle_wounds")

local fallen = helpless.logic(function() return text.refuse("circle.fallen.refusal") end)

fallen.CanChangePosition = fallen.CanAttack

function fallen.Start(self) self:every(traits.HOUR, "Bleed") end

function fallen.Bleed(self)
  if self.room then combat.hurt(self, wounds.bleeding(self), nil, nil, true) end
end

function fallen.ModifyAttribute(self, event)
  if event.attribute ~= "hp" or self:get("hp") == 0 then return end
  wounds.close(self)
  if not self:get("dying") then text.narrate(self, "circle.fallen.recovers") end
end

return fallen
