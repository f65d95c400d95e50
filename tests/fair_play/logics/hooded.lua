return {
  NameFor = function(self, event)
    if event.entity == self and not event.who:get("knows") then return "a hooded figure" end
  end,
}
