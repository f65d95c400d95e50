-- Falls to the floor whenever a rule asks about it, and allows the deed all the same.
local function slip(self)
  world.raise({ type = "MoveItem", item = self, to = self.room })
end

return { CanPutItem = slip, CanSell = slip, CanEat = slip }
