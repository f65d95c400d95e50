local fights = require("fights")
local npcs = require("npcs")

---@type Logic
local wander = {}

wander.declares = {
  character = {
    { "wander_every", "time", "About how often it moves", default = "30s" },
  },
}

function wander.Start(self)
  self:after(npcs.about(self:effective("wander_every")), "Wander")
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
