local probe = {}

function probe.Start(self)
  self:add("starts", 1)
end

function probe.CanDropItem(self, event)
  if event.item == self then return false, "It sticks." end
end

function probe.CanRub(self, event)
  return event.force < 3, "Too hard."
end

function probe.Ring(self, event)
  self:add("rings", event.times or 1)
  return true
end

function probe.lower_case(self)
  self:set("heard", true)
end

function probe.ModifyAttribute(self, event)
  if event.attribute == "charge" then self:set("was", event.old) end
end

function probe.Gmcp(self, event)
  self:send("Lab.Echo", { package = event.package, data = event.data, who = event.who })
end

return probe
