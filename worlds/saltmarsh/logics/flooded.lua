-- A way that is under water, except for a while after it is sent the action Drain.
---@type Logic
local flooded = {}

-- A handler whose name starts with Can is asked beforehand, and may refuse.
function flooded.CanEnterPortal(self, event)
  local is_going_home = event.direction == "north" -- nobody may be stranded
  if not self:get("drained") and not is_going_home then
    return false, world.message("own.road_is_flooded")
  end
end

-- Drain and Flood are this world's own actions. The attribute and the timer both
-- survive a restart, which a Lua variable would not.
function flooded.Drain(self)
  self:set("drained", true)
  self:tell(world.message("own.road_drains"))
  self:after(self:get("drains_for", "1m"), "Flood") -- replaces any Flood that is pending
end

function flooded.Flood(self)
  self:set("drained", false)
  self:tell(world.message("own.road_floods"))
end

return flooded
