local fights = require("fights")
local npcs = require("npcs")

---@type Logic
local wander = {}

function wander.Start(self)
  self:after(npcs.about(self:get("wander_every", 30)), "Wander")
end

function wander.Wander(self, event)
  wander.Start(self, event)
  local region = self.region --[[@as Entity]]
  if not npcs.is_peopled(region) or self:get("leader") or fights.opponent(self) then return end
  local exit = world.pick(npcs.ways_out(self))
  if exit then
    world.try({ type = "AttemptEnterPortal", who = self, direction = exit.direction })
  end
end

return wander
