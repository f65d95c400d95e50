-- A character, item or room where players can bank.
local text = require("text")

---@type Logic
local banker = {}

function banker.CanAttack(self, event)
  if event.victim == self then return text.refuse_about("attack.cannot", self) end
end

return banker
