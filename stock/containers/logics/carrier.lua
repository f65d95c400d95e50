-- A character that can carry only so much.
local burden = require("burden")
local text = require("text")

---@type Logic
local carrier = {}

---@param self Entity
---@param event Event
---@param speaker "carrier.you"|"carrier.other" Whether the refusal goes to the carrier
---@return boolean?, string?
local function check_load(self, event, speaker)
  local item, quantity = event.item, event.quantity
  if burden.is_too_many(self, item, quantity) then
    return text.refuse_about(speaker .. ".too_many", self)
  end
  if burden.is_too_heavy(self, item, quantity, burden.limit(self)) then
    return text.refuse_about(speaker .. ".too_heavy", self)
  end
end

function carrier.CanGetItem(self, event)
  return check_load(self, event, "carrier.you")
end

function carrier.CanTakeItem(self, event)
  -- Whatever a player died with, they can take back.
  if event.container:get("owner") ~= self then return check_load(self, event, "carrier.you") end
end

function carrier.CanBuy(self, event)
  if event.who == self and not event.is_quote then return check_load(self, event, "carrier.you") end
end

function carrier.CanReceiveItem(self, event)
  return check_load(self, event, "carrier.other")
end

return carrier
