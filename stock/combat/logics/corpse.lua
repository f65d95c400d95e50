local decay = require("decay")
local settings = require("settings")
local text = require("text")

---@type Logic
local corpse = {}

function corpse.Start(self)
  self:every(settings.get("corpse_decay"), "Rot")
end

---It may lie where its owner cannot go, and hold the only key.
---@param self Entity
---@param owner Entity
local function seek_owner(self, owner)
  local waited = self:add("waited", world.seconds(settings.get("corpse_decay")))
  local delay = settings.get("corpse_return")
  if not delay or waited < world.seconds(delay) or not owner.room or owner.room == self.room then
    return
  end
  if not world.try({ type = "MoveItem", item = self, to = owner.room }) then return end
  self:set("waited", nil)
  text.tell(owner, "corpse.returns")
end

function corpse.Rot(self)
  local owner = self:get("owner")
  if owner and self.item_count > 0 then seek_owner(self, owner) end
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
