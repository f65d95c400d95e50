local mail = require("mail")
local notes = require("notes")
local text = require("text")

---@alias Verb fun(who: Entity, words: string): any?, string?

---@param who Entity
---@param folder Entity
---@param heading string
local function list(who, folder, heading)
  local lines = { heading }
  for i, note in ipairs(notes.list(folder)) do
    lines[i + 1] = notes.line(note, note.is_unread)
  end
  who:page(table.concat(lines, "\n"))
end

---@param who Entity
---@return boolean?, string?
local function show_box(who)
  if who:has_screen() then return who:open_window("mailbox") end
  local box = mail.box(who)
  local count, most = notes.count(box), world.effective("mailbox_size")
  if count == 0 then return text.tell(who, "mail.empty") end
  list(who, box, world.message("mail.heading", { count = count, most = most }))
end

---@param act fun(who: Entity, note: Note): any?, string?
---@return Verb
local function on_letter(act)
  return function(who, words)
    local note = notes.find(mail.box(who), notes.number(words))
    if not note then return text.refuse("mail.which") end
    return act(who, note)
  end
end

---@param who Entity
---@param note Note
local function read(who, note)
  mail.mark(who, note, false)
  who:page(notes.show(mail.box(who), note))
end

---@type table<string, Verb>
local verbs = { list = show_box, reply = on_letter(mail.reply), report = on_letter(mail.report) }

function verbs.read(who, words)
  if words ~= "" then return on_letter(read)(who, words) end
  local note = mail.unread(who)[1]
  if not note then return text.refuse("mail.nothing_new") end
  read(who, note)
end

verbs.unread = on_letter(function(who, note)
  mail.mark(who, note, true)
  text.tell(who, "mail.marked", { number = note.number })
end)

function verbs.delete(who, words)
  local number, wants_read = notes.number(words), world.fold(words) == "read"
  local count = mail.delete(who, function(note)
    return note.number == number or wants_read and not note.is_unread
  end)
  if count == 0 and not wants_read then return text.refuse("mail.which") end
  text.tell(who, wants_read and "mail.deleted_read" or "mail.deleted", {
    count = count,
    number = number,
  })
end

function verbs.send(who, words)
  local name, subject = words:match("^([^%s,]*),?%s*(.*)$")
  if name == "" then return text.refuse("mail.whom") end
  local to = world.find("player", name)
  if not to then return text.refuse("mail.unknown", { name = name }) end
  return mail.compose(who, to, subject)
end

---@param who Entity
---@param words string
---@return any?, string?
local function run(who, words)
  local allowed, reason = mail.check_office(who)
  if not allowed then return false, reason end
  if words == "" then return show_box(who) end
  if notes.number(words) then return verbs.read(who, words) end
  local first, rest = words:match("^(%S+)%s*(.*)$")
  local verb = verbs[world.fold(first)]
  if verb then return verb(who, rest) end
  return verbs.send(who, words)
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function review(who, words)
  local folder, closed = mail.reported(), words:match("^close%s+(.*)$")
  if words == "" then
    return list(who, folder, world.message("mail.reports", { count = notes.count(folder) }))
  end
  local report = notes.find(folder, notes.number(closed or words))
  if not report then return text.refuse("mail.which_report") end
  if not closed then return who:page(notes.show(folder, report)) end
  notes.remove(folder, function(note) return note.number == report.number end)
  world.log(("%s closed %s's mail report: %s"):format(who.name, report.name, report.subject))
  text.tell(who, "mail.report_closed")
end

---What a postmaster's command answers where there is none.
---@param name string
---@return Command
local function without_postmaster(name)
  return {
    name = name,
    yields = true,
    unlisted = true,
    run = function() return text.refuse("mail.no_postmaster") end,
  }
end

---@type Command[]
return {
  {
    name = "mail",
    usage = "mail [NAME SUBJECT | read [N] | reply N | delete N | unread N | report N]",
    example = "mail Bob About that sword",
    yields = true,
    run = run,
  },
  {
    name = "mailreports",
    usage = "mailreports [N | close N]",
    level = "moderator",
    yields = true,
    run = review,
  },
  without_postmaster("check"),
  without_postmaster("receive"),
  { name = "check", granted = true, yields = true, run = function(who) return run(who, "") end },
  {
    name = "receive",
    granted = true,
    yields = true,
    run = function(who) return run(who, "read") end,
  },
}
