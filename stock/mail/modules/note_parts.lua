-- What the windows of mail and boards share.
local notes = require("notes")
local parts = require("window_parts")

local note_parts = {}

local say = parts.words("notes")

---@param index Note[]
---@param state table
---@param is_unread fun(note: Note): any
---@param open fun(number: integer): boolean?, string?
---@param empty string
---@return table
function note_parts.listing(index, state, is_unread, open, empty)
  return parts.listing(notes.by_interest(index), state, "part", function(note)
    local words, number = notes.heading(note), note.number
    words.mark = is_unread(note) and say("unread") .. " " or ""
    return ui.choice(say(note.is_pinned and "pinned_row" or "row", words), {
      key = number,
      on_click = function() return open(number) end,
    })
  end, empty)
end

---@param who Entity
---@param folder Entity
---@param note Note
---@param state table
---@param buttons table
---@return table
function note_parts.page(who, folder, note, state, buttons)
  return {
    who:has_screen() and {
      ui.text(note.subject, { tone = "heading" }),
      ui.text(say("signed", notes.heading(note)), { tone = "dim" }),
      ui.list({ key = note.number, ui.text(notes.text(folder, note)) }),
    } or ui.text(notes.show(folder, note)),
    ui.row({ ui.button(say("back"), function() state.open = nil end), buttons }),
  }
end

return note_parts
