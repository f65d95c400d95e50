local fights = require("fights")
local npcs = require("npcs")
local wanderers = require("wanderers")

---@type Logic
local wander = {}

wander.declares = {
  character = {
    { "wander_every", "time", "About how often it moves", default = "30s" },
  },
}

function wander.Start(self)
  wanderers.go_on(self)
end

function wander.LookOut(_, event)
  wanderers.look_out(event.region)
end

-- One who is taken away while resting may be going to where a player is.
function wander.LeaveRegion(self, event)
  if not self:remaining("Wander") then wanderers.wake(event.region) end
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
