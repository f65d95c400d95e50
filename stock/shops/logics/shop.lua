local text = require("text")

---@type Logic
local shop = {}

function shop.CanAttack(self, event)
  if event.victim == self then return text.refuse_about("attack.cannot", self) end
end

return shop
