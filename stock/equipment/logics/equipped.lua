local equipment = require("equipment")

---@type Logic
local equipped = { Start = equipment.dress }

function equipped.Look(self, event)
  equipment.show(self, event.who)
end

return equipped
