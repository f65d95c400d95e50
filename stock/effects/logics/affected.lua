-- A character, while it has timed effects.
local combat = require("combat")
local effects = require("effects")
local vitals = require("vitals")

---@type Logic
local affected = {}

function affected.WearOff(self, event)
  effects.remove(self, event.effect)
end

function affected.Pulse(self, event)
  local kind = effects.kinds[event.effect]
  local change = kind and kind.hp or 0
  if change < 0 then
    combat.hurt(self, -change)
  else
    vitals.restore(self, "hp", change)
  end
end

return affected
