-- A player, while `autoloot` or `autogold` is on.
local containers = require("containers")
local money = require("money")
local spoils = require("spoils")

---@type Logic
local looting = {}

local MAX_TAKEN = 50

function looting.Kill(self, event)
  local corpse = event.spoils
  if not corpse or corpse.room ~= self.room or corpse:get("owner") or not self:can_see(corpse) then
    return
  end
  local habits, before, last_reason = self:get("toggles", {}), money.held(self), nil
  for i, item in ipairs(corpse.items) do
    if i > MAX_TAKEN then break end
    if (habits.autoloot or money.is(item)) and self:can_see(item) then
      local taken, reason = containers.take(self, item, nil, corpse)
      if not taken and reason and reason ~= last_reason then self:tell(reason) end
      last_reason = reason or last_reason
    end
  end
  if habits.autosplit then spoils.split(self, money.held(self) - before) end
end

return looting
