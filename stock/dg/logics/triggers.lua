-- A mob, object or room that runs DG triggers. A room also gets it when such a mob or object comes.
local Run = require("dg_run")
local clock = require("dg_clock")
local rooms = require("dg_room")
local rules = require("dg_rules")
local state = require("dg_state")
local triggers = require("triggers")

---@type Logic
local logic = {}

local BY_KIND =
  { character = require("dg_mob"), item = require("dg_object"), room = rooms.handlers }

for _, handlers in pairs(BY_KIND) do
  for name in pairs(handlers) do
    logic[name] = function(self, event)
      local handler = BY_KIND[self.kind] and BY_KIND[self.kind][name]
      if handler then return handler(self, event) end
    end
  end
end

logic.ResumeTrigger = Run.resume
logic.TriggerDue = clock.run_due

function logic.TriggersChanged(self)
  if clock.has_own(self) then clock.start(self) end
end

function logic.RandomTriggers(self, event)
  if not clock.has_own(self) then return clock.stop(self) end
  clock.strike(self, event.type)
end

logic.TimeTriggers = logic.RandomTriggers

function logic.Loaded(self) triggers.first(self, "load") end

function logic.Start(self, event)
  local holder = self.holder --[[@as Entity?]]
  if holder and holder.kind == "room" then state.enlist(holder) end
  logic.TriggersChanged(self, event)
  if self.kind == "item" and rules.timer(self) > 0 and state.has_type(self, "timer") then
    self:react({ type = "SetTriggerTimer", hours = rules.timer(self) })
  end
  if self:get("trigger_late") then return end
  if self.kind ~= "room" then return logic.Loaded(self, event) end
  -- Its spawns have yet to be made.
  if state.has_type(self, "reset") then self:after(0, "ResetTriggers") end
end

return logic
