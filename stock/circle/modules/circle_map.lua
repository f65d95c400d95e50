-- A map in characters of the rooms around a player, as far as open ways lead.
local locks = require("locks")
local sight = require("sight")
local traits = require("circle_traits")

local map = {}

-- A room takes three columns, and the way to the next takes one. Rooms are two rows apart.
local COLUMNS, ROWS = 4, 2
local WAYS = {
  north = { x = 0, y = -1, sign = "|" },
  south = { x = 0, y = 1, sign = "|" },
  east = { x = 1, y = 0, sign = "-" },
  west = { x = -1, y = 0, sign = "-" },
  northeast = { x = 1, y = -1, sign = "/" },
  southwest = { x = -1, y = 1, sign = "/" },
  northwest = { x = -1, y = -1, sign = "\\" },
  southeast = { x = 1, y = 1, sign = "\\" },
}
local STAIRS = { up = { x = 1, sign = "^" }, down = { x = -1, sign = "v" } }
local YOU, DOOR = "@", "+"

---@class Canvas
---@field cells table<integer, table<integer, string>> By row and column, with the player at 0, 0
---@field top integer
---@field bottom integer
---@field left integer
---@field right integer

---@param canvas Canvas
---@param column integer
---@param row integer
---@param sign string
local function put(canvas, column, row, sign)
  canvas.cells[row] = canvas.cells[row] or {}
  canvas.cells[row][column] = sign
  canvas.top, canvas.bottom = math.min(canvas.top, row), math.max(canvas.bottom, row)
  canvas.left, canvas.right = math.min(canvas.left, column), math.max(canvas.right, column)
end

---@param canvas Canvas
---@return string
local function picture(canvas)
  local lines = {}
  for row = canvas.top, canvas.bottom do
    local signs = {}
    for column = canvas.left, canvas.right do
      signs[#signs + 1] = canvas.cells[row] and canvas.cells[row][column] or " "
    end
    lines[#lines + 1] = table.concat(signs):match("^(.-) *$")
  end
  return world.markup("{art}" .. table.concat(lines, "\n") .. "{/}")
end

---Where two rooms fall on one spot, the nearer is drawn.
---@param who Entity
---@param radius integer In rooms
---@return string
function map.draw(who, radius)
  local canvas = { cells = {}, top = 0, bottom = 0, left = 0, right = 0 }
  local queue, taken = { { room = who.room, x = 0, y = 0 } }, { [who.room] = true, ["0 0"] = true }
  for _, spot in ipairs(queue) do
    local column, row = spot.x * COLUMNS, spot.y * ROWS
    put(canvas, column - 1, row, "[")
    put(canvas, column, row, spot.room == who.room and YOU or traits.sector(spot.room).sign)
    put(canvas, column + 1, row, "]")
    for _, exit in ipairs(spot.room.exits) do
      local way, stair = WAYS[exit.direction], STAIRS[exit.direction]
      if stair and sight.notices(who, exit) then
        put(canvas, column + stair.x, row, stair.sign)
      elseif way and sight.notices(who, exit) then
        local is_shut, x, y = locks.is_closed(exit.portal), spot.x + way.x, spot.y + way.y
        put(canvas, column + way.x * COLUMNS // 2, row + way.y, is_shut and DOOR or way.sign)
        local is_near, place = math.max(math.abs(x), math.abs(y)) <= radius, x .. " " .. y
        if is_near and not is_shut and not taken[exit.to] and not taken[place] then
          taken[exit.to], taken[place] = true, true
          queue[#queue + 1] = { room = exit.to, x = x, y = y }
        end
      end
    end
  end
  return picture(canvas)
end

return map
