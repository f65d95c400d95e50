-- Numbered texts in a record: a mailbox, or a board. Each text has an attribute of its own, so that
-- listing reads none of them.
local contact = require("contact")
local lists = require("lists")
local text = require("text")

local notes = {}

local MAX_SUBJECT = 60 -- characters
local MAX_TEXT = 8000 -- bytes

---@class Note
---@field number integer Stays the same while others come and go
---@field name string Its author's, when it was written
---@field author? Entity
---@field account? integer
---@field subject string
---@field at integer In real time
---@field is_unread? boolean A letter
---@field is_reported? boolean A letter
---@field is_pinned? boolean A post

---@param folder Entity
---@return Note[] oldest_first
function notes.list(folder)
  return folder:get("index", {})
end

---@param folder Entity
---@return integer
function notes.count(folder)
  return folder:get("count", 0)
end

---The index is in order of number, so it need not be copied out to be searched.
---@param folder Entity
---@param number integer?
---@return integer?
local function place_of(folder, number)
  local low, high = 1, number and notes.count(folder) or 0
  while low <= high do
    local middle = (low + high) // 2
    local found = folder:get({ "index", middle, "number" })
    if found == number then return middle end
    if found < number then
      low = middle + 1
    else
      high = middle - 1
    end
  end
end

---@param folder Entity
---@param number integer?
---@return Note?
function notes.find(folder, number)
  local place = place_of(folder, number)
  return place and folder:get({ "index", place })
end

---The newest first, after any that are pinned.
---@param index Note[]
---@return Note[]
function notes.by_interest(index)
  local pinned, others = {}, {}
  for i = #index, 1, -1 do
    table.insert(index[i].is_pinned and pinned or others, index[i])
  end
  return table.move(others, 1, #others, #pinned + 1, pinned)
end

---"3" or "#3"
---@param words string?
---@return integer?
function notes.number(words)
  return math.tointeger(tonumber((words or ""):match("^#?(%d+)$") or ""))
end

---@param folder Entity
---@param note Note
---@return string
function notes.text(folder, note)
  return folder:get("text_" .. note.number, "")
end

---@param author Entity|string A character, or a name for a script to sign with
---@param subject string
---@return Note
function notes.new(author, subject)
  local note = { number = 0, subject = subject, at = world.real_time() }
  if type(author) == "string" then
    note.name = author
  else
    note.name, note.author, note.account = author.name, author, author.account_id
  end
  return note
end

---@param folder Entity
---@param note Note Gets its number
---@param content string
function notes.add(folder, note, content)
  note.number = folder:add("last", 1) --[[@as integer]]
  folder:set({ "index", folder:add("count", 1) }, note)
  folder:set("text_" .. note.number, content)
end

---@param folder Entity
---@param note Note
---@param field string
---@param value any
function notes.mark(folder, note, field, value)
  local place = place_of(folder, note.number)
  if place then folder:set({ "index", place, field }, value) end
end

---@param folder Entity
---@param is_unwanted fun(note: Note): any
---@return integer removed
function notes.remove(folder, is_unwanted)
  local index = notes.list(folder)
  local kept = lists.filter(index, function(note)
    if not is_unwanted(note) then return true end
    folder:set("text_" .. note.number, nil)
  end)
  folder:set("index", kept[1] and kept)
  folder:set("count", #kept)
  return #index - #kept
end

---@param index Note[]
---@param who Entity
---@return integer
function notes.count_by(index, who)
  return #lists.filter(index, function(note) return note.account == who.account_id end)
end

---@param subject string
---@return boolean, string?
function notes.check_subject(subject)
  if utf8.len(subject) <= MAX_SUBJECT then return true end
  return text.refuse("notes.long_subject", { most = MAX_SUBJECT })
end

---@param content string
---@return boolean, string?
function notes.check_text(content)
  if not content:find("%S") then return text.refuse("notes.blank") end
  if #content <= MAX_TEXT then return true end
  return text.refuse("notes.long_text", { size = #content, most = MAX_TEXT })
end

---@param note Note
---@return string
function notes.reply_subject(note)
  local prefix = world.message("notes.reply") .. " "
  local subject = note.subject:sub(1, #prefix) == prefix and note.subject or prefix .. note.subject
  return subject:sub(1, (utf8.offset(subject, MAX_SUBJECT + 1) or 0) - 1)
end

---@param who Entity
---@param note Note
---@return boolean
function notes.is_ignored(who, note)
  if note.author and note.author.exists then return contact.ignores(who, note.author) end
  return note.account ~= nil and who:get({ "ignored", note.account }) ~= nil
end

---@param note Note
---@return table arguments For the messages that describe it
function notes.heading(note)
  local date = world.date(note.at)
  return {
    number = note.number,
    name = note.name,
    subject = note.subject,
    date = date,
    day = date:match("%S+"),
  }
end

---A line of a list. What a player wrote comes last, so that it cannot pass for the rest.
---@param note Note
---@param is_unread? boolean
---@return string
function notes.line(note, is_unread)
  local words = notes.heading(note)
  words.mark = is_unread and world.message("notes.unread") or " "
  return world.message(note.is_pinned and "notes.pinned_line" or "notes.line", words)
end

---Every line of the text is marked, so that none can pass for the game's own.
---@param folder Entity
---@param note Note
---@return string
function notes.show(folder, note)
  local lines, margin = { world.message("notes.heading", notes.heading(note)) }, "| "
  for line in (notes.text(folder, note):gsub("\n+$", "") .. "\n"):gmatch("(.-)\n") do
    lines[#lines + 1] = margin .. line
  end
  return table.concat(lines, "\n")
end

return notes
