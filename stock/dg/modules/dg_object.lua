-- When an object's DG triggers run. Those about leaving are run by its room.
local rules = require("dg_rules")
local state = require("dg_state")
local triggers = require("triggers")

---@type Logic
local object = {}

---A handler that refuses if the trigger returns 0, or does away with the object.
---@param kind string
---@param fits? DgTest
---@param command? fun(self: Entity): string
---@return function
local function gate(kind, fits, command)
  return function(self, event)
    if event.item ~= self then return end
    local holder = self.holder
    local given = { actor = event.who or event.giver, victim = event.receiver }
    given.command = command and command(self)
    local result = triggers.first(self, kind, given, fits)
    if result and (result == 0 or self.holder ~= holder) then return false, "" end
  end
end

object.CanUseAbility = triggers.cast
object.CanGetItem = gate("get")
object.CanDropItem = gate("drop")
object.CanGiveItem = gate("give")
object.CanWear = gate("wear", triggers.always)
object.CanRemove = gate("remove", triggers.always)
object.CanEat = gate("consume", triggers.always, function() return "eat" end)
object.CanDrink = gate("consume", triggers.always, function(self)
  return self:get("potion") and "quaff" or "drink"
end)

function object.MoveItem(self)
  local holder = self.holder --[[@as Entity?]]
  if holder and holder.kind == "room" then state.enlist(holder) end
end

object.DropItem = object.MoveItem

function object.SetTriggerTimer(self, event)
  if event.hours <= 0 then
    self:cancel("TriggerTimer")
  else
    self:after((event.hours - rules.time().fraction) * rules.HOUR, "TriggerTimer")
  end
end

function object.TriggerTimer(self)
  if rules.timer(self) ~= 0 then self:set({ "circle", "timer" }, 0) end
  triggers.each(self, "timer", nil, triggers.always)
end

return object
