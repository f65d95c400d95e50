local clock = require("dg_clock")
local triggers = require("triggers")

---@type Logic
return {
  Interpret = function(self, event) return triggers.command(self, event.content) end,

  EnterRegion = function(_, event) clock.wake(event.region) end,
}
