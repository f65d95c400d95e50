-- Names actions that it hears, and refuses the condition in the attribute `veto`.
local witness = {}

for condition in ("CanBuy CanWear CanTakeItem CanAttack CanDie"):gmatch("%a+") do
  witness[condition] = function(self, event)
    if self:get("veto") == event.type then return false, "Vetoed." end
  end
end

for action in ("Buy Sell PutItem Eat Attack Hit Death Kill"):gmatch("%a+") do
  witness[action] = function(self, event)
    self:tell(("(%s %s)"):format(event.type, event.template or event.price or "seen"))
  end
end

return witness
