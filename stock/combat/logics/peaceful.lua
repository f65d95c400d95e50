local text = require("text")

---@type Logic
local peaceful = {}

function peaceful.CanAttack(self)
  if self.kind == "character" then return text.refuse_about("attack.cannot", self) end
  return text.refuse("attack.peaceful")
end

return peaceful
