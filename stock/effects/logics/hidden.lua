-- Seen only by those with the flag `see_hidden`.
local stats = require("stats")

---@type Logic
return {
  CanSee = function(self, event)
    return self:within(event.who) or stats.has(event.who, "see_hidden")
  end,
}
