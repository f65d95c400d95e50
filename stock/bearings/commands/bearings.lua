local clock = require("clock")
local items = require("items")
local lists = require("lists")
local locks = require("locks")
local sight = require("sight")
local text = require("text")

local MAX_EXITS, MAX_NAMES, MAX_LINES = 30, 20, 200

---@param who Entity
---@param exit Exit
---@return string?
local function glimpse(who, exit)
  if locks.is_closed(exit.portal) then return nil end
  if not sight.check(who, exit.to) then return world.message("scan.unclear") end
  local seen = lists.filter(exit.to.characters, function(other)
    return other ~= who and who:can_see(other)
  end)
  local heaps = items.heaps(seen, function(other) return who:name_of(other) end)
  if not heaps[1] then return nil end
  return text.join_some(heaps, MAX_NAMES, function(heap)
    local name = who:name_of(heap.item)
    return heap.quantity == 1 and name
      or world.message("quantity.times", { name = name, count = heap.quantity })
  end)
end

---@param who Entity
---@param direction string
---@return boolean?, string?
local function scan(who, direction)
  local can_see, reason = sight.check(who, who.room)
  if not can_see then return false, reason end
  local exits = lists.filter(
    direction == "" and who.room.exits or { who:exit(direction) },
    function(exit) return sight.notices(who, exit) end
  )
  if direction ~= "" and not exits[1] then return text.refuse("scan.no_exit") end
  local has_seen = false
  for i = 1, math.min(#exits, MAX_EXITS) do
    local seen = glimpse(who, exits[i])
    if seen then text.tell(who, "scan.line", { direction = exits[i].direction, list = seen }) end
    has_seen = has_seen or seen ~= nil
  end
  if not has_seen then text.tell(who, "scan.nobody") end
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function where(who, name)
  local can_see, reason = sight.check(who, who.room)
  if not can_see then return false, reason end
  local region = assert(who.region)
  local near = lists.filter(
    world.list("online"),
    function(other)
      return other.region == region and who:can_see(other) and who:name_of(other) == other.name
    end
  )
  if name ~= "" then near = who:match(name, near) end
  if not near[1] then return text.refuse("where.nobody") end
  local lines = { world.message("where.heading", { region = region }) }
  for i = 1, math.min(#near, MAX_LINES) do
    lines[i + 1] = world.message("where.line", { who = near[i], room = near[i].room })
  end
  who:page(table.concat(lines, "\n"))
end

---@type Command[]
return {
  {
    name = "scan",
    yields = true,
    short = { "sca" },
    syntax = "[DIRECTION]",
    acts_on = { DIRECTION = { "elsewhere" } },
    run = scan,
  },
  {
    name = "where",
    yields = true,
    syntax = "[NAME]",
    acts_on = { NAME = { "elsewhere" } },
    run = where,
  },
  {
    name = "time",
    yields = true,
    short = { "ti" },
    syntax = "",
    run = function(who) who:tell(table.concat(clock.lines(who), "\n")) end,
  },
}
