-- Letters between players. A mailbox is a record, so that `inspect` does not show it to builders.
local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local money = require("money")
local notes = require("notes")
local providers = require("providers")
local staff = require("staff")
local text = require("text")

local mail = {}

mail.declares = {
  world = {
    { "mailbox_size", "integer", "The letters in a mailbox", default = 50, min = 1, max = 500 },
    {
      "mailbox_share",
      "integer",
      "How many of them may be from one account",
      default = 10,
      min = 1,
    },
    {
      "letters_per_hour",
      "integer",
      "The letters that one account may send in an hour",
      default = 30,
      min = 1,
    },
    { "postage", "integer", "The price of sending a letter", default = 0, min = 0 },
    {
      "post_offices",
      "boolean",
      "Whether players must be with a `postmaster` to send and read letters",
      default = false,
    },
  },
}

local HOUR = 3600
local MAX_REPORTS = 200
local MAX_REPORTS_EACH = 5

---@param who Entity
---@return Entity
function mail.box(who)
  return who:record("mail")
end

---Copies of the letters that players have shown to the moderators.
---@return Entity
function mail.reported()
  return world.record("mail/reported")
end

---@param who Entity
---@return Note[]
function mail.unread(who)
  return lists.filter(notes.list(mail.box(who)), function(note) return note.is_unread end)
end

---The count is kept on the character, for the prompt and for a quick login.
---@param who Entity
---@param change integer
local function count_unread(who, change)
  local count = who:get("unread_letters", 0) + change
  who:set("unread_letters", count > 0 and count or nil)
end

---Whether the player can use the post where they are.
---@param who Entity
---@return boolean, string?
function mail.check_office(who)
  if not who.is_player then return text.refuse("mail.players_only") end
  if not world.effective("post_offices") then return true end
  local office = providers.near(who, "postmaster")[1]
  if not office then return text.refuse("mail.no_office") end
  return Deed.new({ who = who }, office, who):ask({ type = "CanUsePost" })
end

---Puts a letter in a mailbox that has room. It asks nobody, and costs nothing.
---@param to Entity
---@param from Entity|string A character, or a name
---@param subject string
---@param content string
---@return boolean, string?
function mail.deliver(to, from, subject, content)
  if not to.is_player then return text.refuse("mail.gone") end
  local box, note = mail.box(to), notes.new(from, subject)
  if notes.count(box) >= world.effective("mailbox_size") then
    return text.refuse("mail.full", { name = to.name })
  end
  note.is_unread = true
  notes.add(box, note, content)
  count_unread(to, 1)
  text.tell(to, "mail.arrives", notes.heading(note))
  return true
end

---@param who Entity
---@return {since: number, count: integer}
local function sent_lately(who)
  local sent = who:account():get("letters_sent")
  if sent and world.time() - sent.since < HOUR then return sent end
  return { since = world.time(), count = 0 }
end

---@param who Entity
---@param to Entity
---@return boolean, string?
local function check_quotas(who, to)
  local index = notes.list(mail.box(to))
  if #index >= world.effective("mailbox_size") then
    return text.refuse("mail.full", { name = to.name })
  end
  if who:has_level("moderator") then return true end
  if notes.count_by(index, who) >= world.effective("mailbox_share") then
    return text.refuse("mail.share", { name = to.name })
  end
  local sent = sent_lately(who)
  if sent.count < world.effective("letters_per_hour") then return true end
  return text.refuse("mail.too_fast", { wait = text.duration(sent.since + HOUR - world.time()) })
end

---Asked before the letter is written, and again when it is sent.
---@param who Entity
---@param to Entity?
---@return boolean, string?
local function check_sending(who, to)
  if not to or not to.is_player then return text.refuse("mail.gone") end
  local allowed, reason = mail.check_office(who)
  if allowed then
    allowed, reason = contact.allows(who, to, "words")
  end
  if not allowed then return false, reason end
  local postage = world.effective("postage")
  if postage > 0 and money.held(who) < postage then
    return text.refuse("mail.too_dear", { price = money.text(postage) })
  end
  return check_quotas(who, to)
end

---Opens the editor.
---@param who Entity
---@param to Entity
---@param subject? string
---@return boolean, string?
function mail.compose(who, to, subject)
  subject = subject and subject:match("%S.*") or world.message("notes.no_subject")
  local allowed, reason = check_sending(who, to)
  if allowed then
    allowed, reason = notes.check_subject(subject)
  end
  if not allowed then return false, reason end
  local action = { type = "MailWritten", addressee = to.id, subject = subject }
  return who:edit(world.message("mail.title", { name = to.name }), "", action)
end

---@param who Entity
---@param to Entity?
---@param subject string
---@param content string
---@return boolean, string?
function mail.send(who, to, subject, content)
  local deed = Deed.new({ who = who, receiver = to, subject = subject, content = content }, to, who)
  local allowed, reason = deed:permits({ type = "CanMail" }, function()
    local is_fit, why = notes.check_text(content)
    if not is_fit then return false, why end
    return check_sending(who, to)
  end)
  if not allowed then return false, reason end
  ---@cast to Entity
  local sent, postage = sent_lately(who), world.effective("postage")
  sent.count = sent.count + 1
  who:account():set("letters_sent", sent)
  if postage > 0 then money.spend(who, postage) end
  text.tell(who, postage > 0 and "mail.sent_for" or "mail.sent", {
    name = to.name,
    price = postage > 0 and money.text(postage) or nil,
  })
  local is_delivered, why = mail.deliver(to, who, subject, content)
  if not is_delivered then world.refuse(why or "") end
  return deed:send({ type = "Mail" })
end

---@param who Entity
---@param note Note
---@param is_unread boolean
function mail.mark(who, note, is_unread)
  if (note.is_unread or false) == is_unread then return end
  notes.mark(mail.box(who), note, "is_unread", is_unread or nil)
  count_unread(who, is_unread and 1 or -1)
end

---@param who Entity
---@param is_unwanted fun(note: Note): any
---@return integer
function mail.delete(who, is_unwanted)
  local unread = 0
  local count = notes.remove(mail.box(who), function(note)
    if not is_unwanted(note) then return false end
    unread = unread + (note.is_unread and 1 or 0)
    return true
  end)
  count_unread(who, -unread)
  return count
end

---@param who Entity
---@param note Note
---@return boolean, string?
function mail.reply(who, note)
  if not note.author or not note.author.is_player then return text.refuse("mail.no_reply") end
  return mail.compose(who, note.author, notes.reply_subject(note))
end

---Shows the moderators a letter as it was sent.
---@param who Entity
---@param note Note
---@return boolean?, string?
function mail.report(who, note)
  local box, index = mail.box(who), notes.list(mail.reported())
  if note.is_reported then return text.refuse("mail.reported_already") end
  if #index >= MAX_REPORTS or notes.count_by(index, who) >= MAX_REPORTS_EACH then
    return text.refuse("mail.too_many_reports")
  end
  local report = notes.new(who, world.message("mail.report", notes.heading(note)))
  notes.add(mail.reported(), report, notes.show(box, note))
  notes.mark(box, note, "is_reported", true)
  text.tell(who, "mail.reported")
  for _, moderator in ipairs(staff.online("moderator")) do
    text.tell(moderator, "mail.new_report", notes.heading(report))
  end
end

world.offer("mail", {
  about = world.message("mail.prompt"),
  get = function(who) return who:get("unread_letters", 0) end,
})

return mail
