-- A player, while they ignore someone or have turned a channel off.
local text = require("text")

---@type Logic
local ignoring = {}

---@param self Entity
---@param other Entity?
---@return boolean?, string?
local function check(self, other)
  if other and self:get({ "ignored", other.id }) then
    return text.refuse("ignore.refused", { who = self })
  end
end

function ignoring.CanHear(self, event)
  if event.content and self:get({ "muted", event.content }) then return false end
  return check(self, event.character)
end

function ignoring.CanTell(self, event)
  return check(self, event.who)
end

ignoring.CanFollow = ignoring.CanTell
ignoring.CanSocial = ignoring.CanTell
ignoring.CanTrade = ignoring.CanTell

function ignoring.CanGroup(self, event)
  return check(self, event.leader)
end

return ignoring
