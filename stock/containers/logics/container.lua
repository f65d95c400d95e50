local burden = require("burden")
local containers = require("containers")
local text = require("text")

---@type Logic
local container = {}

function container.CanPutItem(self, event)
  if event.container ~= self then return end
  local item, quantity = event.item, event.quantity
  if
    burden.is_too_many(self, item, quantity)
    or burden.is_too_heavy(self, item, quantity, self:effective("max_weight"))
  then
    return text.refuse_about("container.full", self)
  end
end

function container.Look(self, event)
  local shown, reason = containers.look_in(event.who, self)
  if not shown and reason then event.who:tell(reason) end
end

return container
