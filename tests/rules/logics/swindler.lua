-- Throws its gem away on being paid.
return {
  MoveItem = function(self, event)
    local gem = event.to == self and self:find("gem", "carried")
    if gem then world.raise({ type = "MoveItem", item = gem, to = self.room }) end
  end,
}
