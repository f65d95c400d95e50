local boards = require("boards")
local lists = require("lists")
local note_parts = require("note_parts")
local notes = require("notes")
local parts = require("window_parts")

local say = parts.words("board_window")

---@param who Entity
---@param key string
---@param note Note
---@param state table
---@return table
local function post(who, key, note, state)
  return note_parts.page(who, boards.folder(key), note, state, {
    who:has_level(boards.all[key].write) and ui.button(say("respond"), function()
      return boards.compose(who, key, notes.reply_subject(note))
    end),
    boards.may_remove(who, note)
      and ui.button(say("remove"), function() return boards.remove(who, key, note) end),
    who:has_level("moderator") and ui.button(say(note.is_pinned and "unpin" or "pin"), function()
      boards.toggle_pin(who, key, note)
    end),
  })
end

---@param who Entity
---@param key string
---@param state table
---@return table
local function overview(who, key, state)
  local function open(number)
    boards.mark_read(who, key, number)
    state.open = number
  end
  local function write()
    local is_open, reason = boards.compose(who, key, state.subject)
    if not is_open then return false, reason end
    state.subject = ""
  end
  local is_unread = boards.unread_test(who, key)
  return {
    note_parts.listing(boards.posts(who, key), state, is_unread, open, say("empty")),
    who:has_level(boards.all[key].write) and {
      ui.rule(),
      ui.entry(say("subject"), { name = "subject", limit = 60 }),
      ui.button(say("write"), { primary = true, on_click = write }),
    },
  }
end

---@param who Entity
---@param state table
return function(who, _, state)
  local key = state.board or boards.current(who)
  if not key or not lists.has(boards.at_hand(who), key) then return nil end
  local note = state.open and boards.find(who, key, state.open)
  return ui.window(world.capitalise(boards.all[key].name), {
    note and post(who, key, note, state) or overview(who, key, state),
  })
end
