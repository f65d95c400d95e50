local gifts = require("gifts")
local wanderers = require("wanderers")

---@type Logic
return {
  EnterRegion = function(_, event) wanderers.wake(event.region) end,

  CanGiveItem = function(_, event)
    local allowed, reason = gifts.check(event)
    if not allowed then return false, reason end
  end,
}
