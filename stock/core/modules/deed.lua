-- One use of a verb: who is asked beforehand, and told afterwards. Those who are asked may change
-- anything, so a rule looks again between asking and acting.

local MAX_AMOUNT = 1 << 62

---@class Deed
---@field fields table<string, any> What its condition and its action both carry
---@field parties Entity[]
local Deed = {}
Deed.__index = Deed

---@param fields table<string, any>
---@param ... Entity? The parties in order. The room and region of the last one follow them
---@return Deed
function Deed.new(fields, ...)
  local parties = {}
  for i = 1, select("#", ...) do
    local party = select(i, ...)
    if party and party ~= parties[#parties] then parties[#parties + 1] = party end
  end
  local room = parties[#parties].room
  if room then
    parties[#parties + 1] = room
    parties[#parties + 1] = room.region
  end
  return setmetatable({ fields = fields, parties = parties }, Deed)
end

---@param event Event
---@return Event
function Deed:complete(event)
  for name, value in pairs(self.fields) do
    event[name] = value
  end
  return event
end

---@param condition Event
---@return boolean allowed
---@return string? reason
function Deed:ask(condition)
  self:complete(condition)
  for _, party in ipairs(self.parties) do
    local allowed, reason = party:query(condition)
    if not allowed then return false, reason end
  end
  if condition.adjustable then
    for _, name in ipairs(condition.adjustable) do
      self.fields[name] = condition[name]
    end
  end
  return true
end

---Makes a field that handlers may have adjusted a whole number, from 0 up, and returns it.
---@param name string
---@return integer
function Deed:amount(name)
  self.fields[name] = math.floor(math.max(0, math.min(self.fields[name], MAX_AMOUNT)))
  return self.fields[name]
end

---What the parties would make of the field `price`, whether or not they would refuse. Whatever
---they do meanwhile is undone.
---@param condition_type string
---@return integer
function Deed:quote(condition_type)
  local condition = self:complete({ type = condition_type, adjustable = { "price" } })
  condition.is_quote = true
  pcall(function()
    for _, party in ipairs(self.parties) do
      party:query(condition)
    end
    error("only asking")
  end)
  self.fields.price = condition.price
  return self:amount("price")
end

---Asks between two looks at whether it can be done at all.
---@param condition Event
---@param is_possible fun(): boolean, string?
---@return boolean allowed
---@return string? reason
function Deed:permits(condition, is_possible)
  local allowed, reason = is_possible()
  if allowed then
    allowed, reason = self:ask(condition)
  end
  if not allowed then return false, reason end
  return is_possible()
end

---@param action Event
---@return true
function Deed:send(action)
  self:complete(action)
  for _, party in ipairs(self.parties) do
    party:react(action)
  end
  return true
end

return Deed
