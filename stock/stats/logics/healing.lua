-- A character, while it is hurt.
local fights = require("fights")
local roles = require("roles")
local vitals = require("vitals")

---@type Logic
local healing = {}

function healing.Mend(self)
  if fights.opponent(self) then return end
  for _, pool in ipairs(vitals.pools) do
    vitals.restore(self, pool, vitals.regain(self, pool))
  end
  if vitals.is_drained(self) then return end
  self:cancel("Mend")
  roles.set(self, "healing", false)
end

return healing
