-- The corpse of someone who was disguised or unseen. Each witness knows it as they knew its owner.

---@type Logic
local witnessed = {}

function witnessed.NameFor(self, event)
  if event.entity == self then return self:get({ "known_as", event.who.id }) end
end

return witnessed
