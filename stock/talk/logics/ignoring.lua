-- A player, while they ignore someone or have turned a channel off.
local contact = require("contact")
local hearing = require("hearing")

---@type Logic
local ignoring = {}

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
  if event.character and contact.ignores(self, event.character) then return false end
end

function ignoring.CanTell(self, event)
  return contact.check_ignoring(event.who, event.receiver or self)
end

return ignoring
