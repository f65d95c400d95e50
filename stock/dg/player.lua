local clock = require("dg_clock")
local roles = require("roles")
local triggers = require("triggers")

---@type Logic
return {
  Interpret = function(self, event) return triggers.command(self, event.content) end,

  EnterRegion = function(_, event)
    roles.set(event.region, "trigger_clock", true)
    clock.start(event.region)
  end,
}
