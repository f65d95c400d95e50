return {
  NewHour = function(self, event)
    self.room:tell("Cry " .. self:add("cries", 1) .. " at " .. event.hour .. ".")
  end,
}
