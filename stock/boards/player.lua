local boards = require("boards")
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

function player.PostWritten(self, event)
  local is_posted, reason = boards.post(self, event.board, event.subject, event.content)
  if not is_posted then return false, reason end
end

return player
