-- A room, for the moment in which something is dropped there. Regions are not told of drops, so it
-- passes them on.
---@type Logic
local littered = {}

function littered.DropItem(self, event)
  self.region:react({ type = "Spill", item = event.item, quantity = event.quantity })
end

return littered
