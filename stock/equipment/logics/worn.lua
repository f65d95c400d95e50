-- An item, while it is worn.
local equipment = require("equipment")
local text = require("text")

---@type Logic
local worn = {}

function worn.CanDropItem(self)
  return text.refuse_about("remove.first", self)
end

worn.CanGiveItem = worn.CanDropItem

-- A death or a script has moved it without asking.
function worn.MoveItem(self, event)
  if event.item == self then equipment.release(self) end
end

worn.DropItem = worn.MoveItem

return worn
