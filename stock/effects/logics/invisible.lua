-- Seen only by those with the flag `see_invisible`.
local stats = require("stats")

---@type Logic
return {
  CanSee = function(self, event)
    return self:within(event.who) or stats.has(event.who, "see_invisible")
  end,
}
