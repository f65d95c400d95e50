-- A character that can carry only so much.
local burden = require("burden")

---@type Logic
local carrier = {}

---@param self Entity
---@param event Event
---@param is_unasked? boolean
---@return false?, string?
local function check_load(self, event, is_unasked)
  local fits, reason = burden.check(self, event.item, event.quantity, is_unasked)
  if not fits then return false, reason end
end

function carrier.CanGetItem(self, event)
  return check_load(self, event)
end

function carrier.CanTakeItem(self, event)
  -- Whatever a player died with, they can take back.
  if event.container:get("owner") ~= self then return check_load(self, event) end
end

function carrier.CanBuy(self, event)
  if event.who == self and not event.is_quote then return check_load(self, event) end
end

function carrier.CanReceiveItem(self, event)
  return check_load(self, event, true)
end

return carrier
