-- What a character cannot do while it is asleep or stunned.
local helpless = {}

local CONDITIONS = [[
  CanAttack CanHit CanStrike CanFlee CanLeaveRoom CanGetItem CanDropItem CanGiveItem CanPutItem
  CanTakeItem CanOpen CanClose CanLock CanUnlock CanEat CanDrink CanFill CanEmpty CanLight
  CanExtinguish CanWear CanRemove CanBuy CanSell CanTrade CanTalk CanWake CanUseAbility
  CanPractise CanJunk CanBank CanBuyPet CanCraft CanOrder CanSeeSky
]]

---A logic that refuses what its own character tries, and leaves alone what is done to it.
---@param refusal fun(self: Entity): boolean?, string?
---@return Logic
function helpless.logic(refusal)
  local function refuse_own(self, event)
    if (event.giver or event.who) == self then return refusal(self) end
  end
  local logic = {}
  for condition in CONDITIONS:gmatch("%S+") do
    logic[condition] = refuse_own
  end
  return logic
end

return helpless
