local boards = require("boards")
local notes = require("notes")
local text = require("text")

---@type Logic
local player = {}

function player.Welcome(self)
  for _, key in ipairs((boards.at_hand(self))) do
    local count = #boards.unread(self, key)
    if count > 0 then
      text.tell(self, "boards.waiting", { name = boards.all[key].name, count = count, key = key })
    end
  end
end

function player.LookFor(self, event)
  local number = notes.number(event.content)
  local key = number and boards.current(self)
  local note = key and boards.find(self, key, number)
  if not key or not note then return end
  boards.read(self, key, note)
  return true
end

function player.PostWritten(self, event)
  local is_posted, reason = boards.post(self, event.board, event.subject, event.content)
  if not is_posted then return false, reason end
end

return player
