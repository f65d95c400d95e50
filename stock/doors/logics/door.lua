local locks = require("locks")
local text = require("text")

---@type Logic
local door = {}

function door.CanEnterPortal(self)
  return locks.check_open(self)
end

function door.Look(self, event)
  local is_open, state = locks.check_open(self)
  event.who:tell(is_open and world.message("locks.is_open", { name = text.the(self) }) or state)
end

return door
