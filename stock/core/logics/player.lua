-- Every player has this logic. It is made of the handlers in each kit's player.lua, so those must
-- handle nothing that happens often.

---Calls `first`, and then `second` unless `first` has refused a condition or taken an offer.
---@param name string
---@param first function
---@param second function
---@return function
local function chain(name, first, second)
  local is_condition = name:match("^Can%u")
  return function(self, event)
    local result, reason = first(self, event)
    if result == false or (result and not is_condition) then return result, reason end
    return second(self, event)
  end
end

---@type Logic
local player = {}

for _, handlers in ipairs(require("kits/*/player")) do
  for name, handler in pairs(handlers) do
    player[name] = player[name] and chain(name, player[name], handler) or handler
  end
end

return player
