-- Takes its `resistance`, in per cent, off all damage.
local stats = require("stats")

---@type Logic
return {
  CanHurt = function(self, event)
    event.damage = event.damage * (100 - stats.get(self, "resistance")) / 100
  end,
}
