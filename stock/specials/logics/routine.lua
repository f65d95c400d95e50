-- An NPC that goes through a list of steps at certain hours, one step at a time.
local fights = require("fights")
local rules = require("dg_rules")

---@type Logic
local routine = {}

routine.declares = {
  character = {
    {
      "routines",
      "list of table",
      "Each has an `hour`, the `steps` that it then types, and perhaps the number of the `room` "
        .. "that it must be in",
    },
  },
}

local PACE = 10 -- seconds

function routine.Start(self)
  self:after((1 - rules.time().fraction) * rules.HOUR + 1, "BeginRoutine", "routine")
end

function routine.BeginRoutine(self, event)
  local hour, room = rules.time().hour, self.room --[[@as Entity]]
  for i, each in ipairs(self:get("routines", {})) do
    if each.hour == hour and (not each.room or each.room == rules.vnum(room)) then
      return routine.TakeStep(self, { type = "TakeStep", routine = i, step = 1 })
    end
  end
  routine.Start(self, event)
end

function routine.TakeStep(self, event)
  local line = self:get({ "routines", event.routine, "steps", event.step })
  if not line then return routine.Start(self, event) end
  local is_free = not fights.opponent(self)
  local step = event.step + (is_free and 1 or 0)
  self:after(PACE, { type = "TakeStep", routine = event.routine, step = step }, "routine")
  for part in (is_free and line or ""):gmatch("[^;]+") do
    world.try({ type = "Command", who = self, content = part })
  end
end

return routine
