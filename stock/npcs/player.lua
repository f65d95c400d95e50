local gifts = require("gifts")

---@type Logic
return {
  CanGiveItem = function(_, event)
    local allowed, reason = gifts.check(event)
    if not allowed then return false, reason end
  end,
}
