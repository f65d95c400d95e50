local mail = require("mail")
local notes = require("notes")
local text = require("text")

---@type Logic
local player = {}

function player.Welcome(self)
  local unread = self:get("unread_letters")
  if unread then text.tell(self, "mail.waiting", { count = unread }) end
  local reports = self:has_level("moderator") and notes.count(mail.reported()) or 0
  if reports > 0 then text.tell(self, "mail.reports_waiting", { count = reports }) end
end

-- For "read mail" and "read mail 2". Anything here that is called that comes first.
function player.LookFor(self, event)
  local number = world.fold(event.content):match("^mail%s*(#?%d*)$")
  if not number then return end
  world.raise({ type = "Command", who = self, content = "mail read " .. number })
  return true
end

function player.MailWritten(self, event)
  local to = world.find("character", event.addressee)
  local is_sent, reason = mail.send(self, to, event.subject, event.content)
  if not is_sent then return false, reason end
end

return player
