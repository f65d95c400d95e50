local mail = require("mail")
local note_parts = require("note_parts")
local notes = require("notes")
local parts = require("window_parts")
local text = require("text")

local say = parts.words("mail_window")

---@param who Entity
---@param note Note
---@param state table
---@return table
local function letter(who, note, state)
  local function delete()
    mail.delete(who, function(each) return each.number == note.number end)
  end
  return note_parts.page(who, mail.box(who), note, state, {
    ui.button(say("reply"), function() return mail.reply(who, note) end),
    ui.button(say("delete"), delete),
    ui.button(say("report"), {
      disabled = note.is_reported,
      on_click = function() return mail.report(who, note) end,
    }),
  })
end

---@param who Entity
---@param state table
---@return table
local function overview(who, state)
  local function open(number)
    mail.mark(who, notes.find(mail.box(who), number) --[[@as Note]], false)
    state.open = number
  end
  local function write()
    local name = (state.to or ""):match("%S+")
    local to = name and world.find("player", name)
    if not to then return text.refuse(name and "mail.unknown" or "mail.whom", { name = name }) end
    local is_open, reason = mail.compose(who, to, state.subject)
    if not is_open then return false, reason end
    state.to, state.subject = "", ""
  end
  local index = notes.list(mail.box(who))
  return {
    note_parts.listing(index, state, function(note) return note.is_unread end, open, say("empty")),
    ui.label(say("count", { count = #index, most = world.effective("mailbox_size") }), {
      tone = "dim",
    }),
    ui.rule(),
    ui.entry(say("to"), { name = "to", limit = 100 }),
    ui.entry(say("subject"), { name = "subject", limit = 60 }),
    ui.button(say("write"), { primary = true, on_click = write }),
  }
end

---@param who Entity
---@param state table
return function(who, _, state)
  if not mail.check_office(who) then return nil end
  local note = notes.find(mail.box(who), state.open)
  return ui.window(say("title"), { note and letter(who, note, state) or overview(who, state) })
end
