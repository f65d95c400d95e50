-- An item or a room where a board can be read.
local boards = require("boards")
local lists = require("lists")
local text = require("text")

---@type Logic
local board = {}

board.declares = {
  ["item, room"] = { { "board", "data/boards", "The board that it shows" } },
}

function board.Look(self, event)
  if self.kind == "room" then return end
  local key = self:get("board")
  if lists.has(boards.at_hand(event.who), key) then return boards.show(event.who, key) end
  text.tell(event.who, "boards.unreadable")
end

return board
