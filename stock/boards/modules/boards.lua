-- Public posts. A board's posts are in a record, so every thing that shows it shows the same ones.
local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local notes = require("notes")
local providers = require("providers")
local text = require("text")

local boards = {}

local LEVELS = { "player", "builder", "moderator", "admin" }

boards.all = world.data("boards", {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "What players call it", required = true },
    { "anywhere", "boolean", "Whether players can use it from any room", default = false },
    { "read", "choice", "The level needed to read it", choices = LEVELS, default = "player" },
    { "write", "choice", "The level needed to post", choices = LEVELS, default = "player" },
    { "size", "integer", "The posts that it holds", default = 100, min = 1, max = 500 },
    { "share", "integer", "How many of them may be from one account", default = 10, min = 1 },
    {
      "rolls_over",
      "boolean",
      "Whether a post on a full board removes the oldest that is not pinned. If not, it is refused",
      default = false,
    },
  },
})

local keys = lists.keys(boards.all)

---@param key string
---@return Entity
function boards.folder(key)
  return world.record("boards/" .. key)
end

---Those that the player can read from where they are, with those in the room first.
---@param who Entity
---@return string[] keys
---@return integer count_here
function boards.at_hand(who)
  local found = {}
  local function add(key)
    local board = boards.all[key]
    if board and who:has_level(board.read) and not lists.has(found, key) then
      found[#found + 1] = key
    end
  end
  if not who.is_player then return found, 0 end
  for _, thing in ipairs(providers.near(who, "board")) do
    add(thing:get("board"))
  end
  local count_here = #found
  for _, key in ipairs(keys) do
    if boards.all[key].anywhere then add(key) end
  end
  return found, count_here
end

---The one that `read` and `write` mean.
---@param who Entity
---@return string?
function boards.current(who)
  local found, count_here = boards.at_hand(who)
  local chosen = who:get("chosen_board")
  local still_holds = chosen and (count_here == 0 or chosen.room == who.room.id)
  return still_holds and lists.has(found, chosen.key) and chosen.key or found[1]
end

---@param who Entity
---@param key string
function boards.choose(who, key)
  who:set("chosen_board", { key = key, room = who.room.id })
end

---@param who Entity
---@param note Note
---@return boolean
local function is_shown(who, note)
  return not notes.is_ignored(who, note) or who:has_level("moderator")
end

---Without those of players whom it ignores.
---@param who Entity
---@param key string
---@return Note[]
function boards.posts(who, key)
  local index = notes.list(boards.folder(key))
  if not who:get("ignored") then return index end
  return lists.filter(index, function(note) return is_shown(who, note) end)
end

---@param who Entity
---@param key string
---@param number integer?
---@return Note?
function boards.find(who, key, number)
  local note = notes.find(boards.folder(key), number)
  return note and is_shown(who, note) and note or nil
end

---@param who Entity
---@param key string
---@return fun(note: Note): boolean
function boards.unread_test(who, key)
  local marks = who:get({ "posts_read", key }, {})
  return function(note) return not marks[note.number] end
end

---@param who Entity
---@param key string
---@return Note[]
function boards.unread(who, key)
  return lists.filter(boards.posts(who, key), boards.unread_test(who, key))
end

---It also forgets the marks of posts that are gone.
---@param who Entity
---@param key string
---@param number? integer All, if nil
function boards.mark_read(who, key, number)
  local is_unread, marks = boards.unread_test(who, key), {}
  for _, note in ipairs(notes.list(boards.folder(key))) do
    marks[note.number] = not number or note.number == number or not is_unread(note) or nil
  end
  who:set({ "posts_read", key }, marks)
end

---@param who Entity
---@param key string
---@param note Note
function boards.read(who, key, note)
  boards.mark_read(who, key, note.number)
  who:page(notes.show(boards.folder(key), note))
end

---@param index Note[]
---@return Note?
local function oldest_unpinned(index)
  return lists.filter(index, function(note) return not note.is_pinned end)[1]
end

---@param who Entity
---@param key string
---@return boolean, string?
local function check_posting(who, key)
  if not lists.has(boards.at_hand(who), key) then return text.refuse("boards.none") end
  local board, index = boards.all[key], notes.list(boards.folder(key))
  if not who:has_level(board.write) then
    return text.refuse("boards.read_only", { name = board.name })
  end
  if #index >= board.size and not (board.rolls_over and oldest_unpinned(index)) then
    return text.refuse("boards.full", { name = board.name })
  end
  if notes.count_by(index, who) >= board.share and not who:has_level("moderator") then
    return text.refuse("boards.share")
  end
  return contact.may_speak(who)
end

---Opens the editor.
---@param who Entity
---@param key string
---@param subject string?
---@return boolean, string?
function boards.compose(who, key, subject)
  subject = subject and subject:match("%S.*")
  if not subject then return text.refuse("boards.no_subject") end
  local allowed, reason = check_posting(who, key)
  if allowed then
    allowed, reason = notes.check_subject(subject)
  end
  if not allowed then return false, reason end
  local title = world.message("boards.title", { name = boards.all[key].name })
  return who:edit(title, "", { type = "PostWritten", board = key, subject = subject })
end

---@param who Entity
---@param key string
---@param subject string
---@param content string
---@return boolean, string?
function boards.post(who, key, subject, content)
  local deed = Deed.new({ who = who, board = key, subject = subject, content = content }, who)
  local allowed, reason = deed:permits({ type = "CanPost" }, function()
    local is_fit, why = notes.check_text(content)
    if not is_fit then return false, why end
    return check_posting(who, key)
  end)
  if not allowed then return false, reason end
  local folder, note = boards.folder(key), notes.new(who, subject)
  local oldest = notes.count(folder) >= boards.all[key].size and oldest_unpinned(notes.list(folder))
  if oldest then notes.remove(folder, function(each) return each.number == oldest.number end) end
  notes.add(folder, note, content)
  boards.mark_read(who, key, note.number)
  text.tell(who, "boards.posted", { number = note.number, name = boards.all[key].name })
  return deed:send({ type = "Post" })
end

---@param who Entity
---@param note Note
---@return boolean
function boards.may_remove(who, note)
  return note.account == who.account_id or who:has_level("moderator")
end

---@param who Entity
---@param key string
---@param note Note
---@return boolean?, string?
function boards.remove(who, key, note)
  if not boards.may_remove(who, note) then return text.refuse("boards.not_yours") end
  notes.remove(boards.folder(key), function(each) return each.number == note.number end)
  if note.account ~= who.account_id then
    world.log(("%s removed %s's post from %s: %s"):format(who.name, note.name, key, note.subject))
  end
  text.tell(who, "boards.removed", { number = note.number })
end

local erase_more
erase_more = world.hook("erase_account", function(account)
  for _, key in ipairs(keys) do
    notes.remove(boards.folder(key), function(note) return note.account == account end)
  end
  if erase_more then erase_more(account) end
end)

---Removes all the posts of one account.
---@param who Entity
---@param key string
---@param name string
---@return boolean?, string?
function boards.purge(who, key, name)
  local account = world.account_id(name)
  if not account then return text.refuse("mail.unknown", { name = name }) end
  local count = notes.remove(boards.folder(key), function(note) return note.account == account end)
  world.log(("%s removed %d of %s's posts from %s"):format(who.name, count, name, key))
  text.tell(who, "boards.purged", { count = count })
end

---@param who Entity
---@param key string
---@param note Note
function boards.toggle_pin(who, key, note)
  notes.mark(boards.folder(key), note, "is_pinned", not note.is_pinned or nil)
  text.tell(who, note.is_pinned and "boards.unpinned" or "boards.pinned", { number = note.number })
end

---Lists the posts, or opens the window.
---@param who Entity
---@param key string
function boards.show(who, key)
  boards.choose(who, key)
  if who:has_screen() then
    who:open_window("board", nil, { board = key })
    return
  end
  local posts, is_unread = boards.posts(who, key), boards.unread_test(who, key)
  local heading = posts[1] and "boards.heading" or "boards.empty"
  local lines = { world.message(heading, { name = boards.all[key].name }) }
  for i, note in ipairs(notes.by_interest(posts)) do
    lines[i + 1] = notes.line(note, is_unread(note))
  end
  who:page(table.concat(lines, "\n"))
end

return boards
