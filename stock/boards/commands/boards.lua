local boards = require("boards")
local notes = require("notes")
local text = require("text")

---@param act fun(who: Entity, key: string, words: string): any?, string?
---@return fun(who: Entity, words: string): any?, string?
local function at_board(act)
  return function(who, words)
    local key = boards.current(who)
    if not key then return text.refuse("boards.none") end
    return act(who, key, words)
  end
end

---@param act fun(who: Entity, key: string, note: Note): any?, string?
---@return fun(who: Entity, words: string): any?, string?
local function on_post(act)
  return at_board(function(who, key, words)
    local note = boards.find(who, key, notes.number(words))
    if not note then return text.refuse("boards.which", { name = boards.all[key].name }) end
    return act(who, key, note)
  end)
end

---For a command that stock has too: anything but a post's number is left to that.
---@param run fun(who: Entity, words: string): any?, string?
---@return fun(who: Entity, words: string): any?, string?
local function if_numbered(run)
  return function(who, words)
    if not notes.number(words) or not boards.current(who) then return "pass" end
    return run(who, words)
  end
end

local read_next = at_board(function(who, key)
  local note = boards.unread(who, key)[1]
  if not note then return text.refuse("boards.nothing_new", { name = boards.all[key].name }) end
  boards.read(who, key, note)
end)

---@param who Entity
---@param words string
---@return any?, string?
local function read(who, words)
  if world.fold(words) == "next" then return read_next(who, words) end
  return if_numbered(on_post(boards.read))(who, words)
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function list(who, words)
  local found, wanted = boards.at_hand(who), world.fold(words)
  if not found[1] then return text.refuse("boards.none") end
  if words == "" and not found[2] then return boards.show(who, found[1]) end
  for _, key in ipairs(found) do
    if world.fold(key) == wanted then return boards.show(who, key) end
  end
  for _, key in ipairs(words ~= "" and found or {}) do
    if world.fold(boards.all[key].name):find(wanted, 1, true) then return boards.show(who, key) end
  end
  text.tell(who, "boards.choose")
  for _, key in ipairs(found) do
    local count = #boards.unread(who, key)
    text.tell(who, "boards.line", { key = key, name = boards.all[key].name, count = count })
  end
end

---@type Command[]
return {
  { name = "boards", syntax = "[BOARD]", run = list },
  { name = "read", unlisted = true, run = read },
  { name = "remove", unlisted = true, run = if_numbered(on_post(boards.remove)) },
  {
    name = "write",
    aliases = { "post" },
    usage = "write SUBJECT",
    example = "write Sword for sale",
    run = at_board(boards.compose),
  },
  {
    name = "respond",
    syntax = "NUMBER",
    run = on_post(function(who, key, note)
      return boards.compose(who, key, notes.reply_subject(note))
    end),
  },
  {
    name = "catchup",
    syntax = "",
    run = at_board(function(who, key)
      boards.mark_read(who, key)
      text.tell(who, "boards.caught_up", { name = boards.all[key].name })
    end),
  },
  { name = "pin", syntax = "NUMBER", level = "moderator", run = on_post(boards.toggle_pin) },
  { name = "unpost", syntax = "NAME", level = "moderator", run = at_board(boards.purge) },
}
