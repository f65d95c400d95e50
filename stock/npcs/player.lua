local gifts = require("gifts")
local npcs = require("npcs")
local wanderers = require("wanderers")

---@type Logic
return {
  EnterRegion = function(_, event)
    npcs.note_arrival(event.region)
    wanderers.wake(event.region)
  end,

  CanGiveItem = function(_, event)
    local allowed, reason = gifts.check(event)
    if not allowed then return false, reason end
  end,
}
