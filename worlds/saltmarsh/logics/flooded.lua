-- A way that is under water, except for a while after it is sent the action Drain.
---@type Logic
local flooded = {}

-- With this, `mudlark check` finds a wrong value, and self:effective() knows the default.
flooded.declares = {
  portal = {
    { "drains_for", "time", "How long it stays dry", default = "1m" },
    { "drained", "boolean", "Whether it is dry now" },
  },
}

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
  self:after(self:effective("drains_for"), "Flood") -- replaces any Flood that is pending
end

function flooded.Flood(self)
  self:set("drained", false)
  self:tell(world.message("own.road_floods"))
end

return flooded
