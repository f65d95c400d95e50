-- An item, while it is worn.
local equipment = require("equipment")
local items = require("items")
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

-- Also when a builder takes the logic off.
function worn.DelLogic(self, event)
  if event.entity == self and event.logic == "worn" then items.label(self, true) end
end

return worn
