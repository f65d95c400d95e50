-- Anything, while it has timed effects.
local combat = require("combat")
local effects = require("effects")
local vitals = require("vitals")

---@type Logic
local affected = {}

function affected.WearOff(self, event)
  effects.wear_off(self, event.effect)
end

function affected.Pulse(self, event)
  local dose = effects.dose(self, event.effect)
  if not dose or self.kind ~= "character" then return end
  local change = tonumber(effects.gives(event.effect, dose, "hp")) or 0
  if change < 0 then
    combat.hurt(self, -change, dose.by and dose.by.room and dose.by)
  else
    vitals.restore(self, "hp", math.floor(change))
  end
end

function affected.Attack(self, event)
  if event.who == self then effects.disturb(self, "attacking") end
end

function affected.Hit(self, event)
  if event.victim == self then effects.disturb(self, "harm") end
end

function affected.LeaveRoom(self, event)
  if event.who == self then effects.disturb(self, "moving") end
end

return affected
