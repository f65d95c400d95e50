local decay = require("decay")
local settings = require("settings")
local text = require("text")

---@type Logic
local corpse = {}

function corpse.Start(self)
  self:every(settings.get("corpse_decay"), "Rot")
end

function corpse.Rot(self)
  if decay.rot(self, 1) == "unfinished" then
    self:every(settings.get("corpse_decay"), "Rot", "Rot", 0.1)
  end
end

function corpse.Collapse(self, event)
  if self:get("owner") then world.try({ type = "MoveItem", item = self, to = event.to }) end
end

function corpse.CanDecay(self)
  return not (self:get("owner") and self.item_count > 0)
end

function corpse.CanGetItem(self)
  return text.refuse_about("fixture.fixed", self)
end

function corpse.CanPutItem(self)
  return text.refuse_about("container.full", self)
end

function corpse.CanTakeItem(self, event)
  local owner = self:get("owner")
  if owner and owner ~= event.who then return text.refuse("corpse.not_yours", { who = owner }) end
end

return corpse
