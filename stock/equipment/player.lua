local equipment = require("equipment")

---@type Logic
return {
  Look = function(self, event)
    if not self:has_logic("equipped") then equipment.show(self, event.who) end
  end,
}
