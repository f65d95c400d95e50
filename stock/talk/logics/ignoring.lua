-- A player, while they ignore someone or have turned a channel off.
local hearing = require("hearing")
local text = require("text")

---@type Logic
local ignoring = {}

---@param self Entity
---@param other Entity?
---@return boolean?, string?
local function check(self, other)
  local id = other and other.account_id
  if other and id and self:get({ "ignored", id }) and not other:has_level("moderator") then
    return text.refuse("ignore.refused", { who = self })
  end
end

-- Stored format 1 lists characters, each under its own id.
function ignoring.Welcome(self)
  for id, entry in pairs(self:get("ignored", {})) do
    if type(entry) ~= "string" then
      hearing.set(self, "ignored", id, nil)
      if entry.account_id then hearing.set(self, "ignored", entry.account_id, entry.name) end
    end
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
