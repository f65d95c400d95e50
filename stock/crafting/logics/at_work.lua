-- A character, while it is making something.
local crafting = require("crafting")
local text = require("text")

---@type Logic
local at_work = {}

function at_work.WorkDone(self, event)
  local went_well, reason = crafting.finish(self, event.recipe, event.count)
  if not went_well and reason then self:tell(reason) end
end

function at_work.LeaveRoom(self, event)
  if event.who == self and crafting.stop(self) then text.tell(self, "craft.stopped") end
end

-- After a crash, there was no leaving.
function at_work.Welcome(self)
  crafting.stop(self)
end

return at_work
