-- A player, while `autosac` is on.
local offerings = require("circle_offerings")

---@type Logic
local devout = {}

-- It waits until the corpse has been looted.
function devout.Kill(self, event)
  if event.spoils then self:after(0.1, { type = "OfferCorpse", corpse = event.spoils }) end
end

function devout.OfferCorpse(self, event)
  if event.corpse.holder == self.room then offerings.sacrifice(self, event.corpse) end
end

return devout
