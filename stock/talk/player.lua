---@type Logic
return {
  Tell = function(self, event)
    self:set("reply_to", event.who)
  end,
}
