-- Pieces that the stock windows share.
local lists = require("lists")

local parts = {}

local ROWS_AT_ONCE = 40
local MAX_AT_ONCE = 100 -- separate items, for one click
local MAX_ITEMS = 1000 -- a window is drawn often, so a hoard must not make that slow

---A function that gives the messages of one group.
---@param group string
---@return fun(key: string, arguments?: table): string
function parts.words(group)
  return function(key, arguments) return world.message(group .. "." .. key, arguments) end
end

local say = parts.words("window")

---A scrolling list, which shows a long one a part at a time.
---@generic T
---@param things T[]
---@param state table The window's
---@param name string Under which the state keeps the part that is shown
---@param draw fun(thing: T): table
---@param empty string Shown if there is none
---@return table
function parts.listing(things, state, name, draw, empty)
  if not things[1] then return ui.text(empty, { tone = "dim" }) end
  local last_part = (#things - 1) // ROWS_AT_ONCE
  local part = math.min(state[name] or 0, last_part)
  local first, last = part * ROWS_AT_ONCE + 1, math.min((part + 1) * ROWS_AT_ONCE, #things)
  local rows = { key = part }
  for i = first, last do
    rows[i - first + 1] = draw(things[i])
  end
  local place = say("part", { first = first, last = last, count = #things })
  return {
    ui.list(rows),
    last_part > 0 and ui.row({
      ui.button(say("earlier"), { name = name, value = part - 1, disabled = part == 0 }),
      ui.label(place, { grow = true, align = "centre", tone = "dim" }),
      ui.button(say("later"), { name = name, value = part + 1, disabled = part == last_part }),
    }),
  }
end

---"a sword (wielded)" or "3 coins"
---@param item Entity
---@param quantity? integer
---@return string
function parts.item_name(item, quantity)
  local suffix = item:get("name_suffix")
  return item:counted(quantity) .. (suffix and " " .. suffix or "")
end

---Its text is kept as `quantity` in the window's state.
---@return table
function parts.quantity_entry()
  return ui.entry(say("quantity"), { name = "quantity", width = 90, limit = 10 })
end

---What a player can see in their hands, or inside an item.
---@param who Entity
---@param holder Entity
---@return Entity[]
function parts.contents(who, holder)
  if holder ~= who and (holder:get("closed") or holder:get("locked")) then return {} end
  local items = holder.items
  if #items > MAX_ITEMS then items = table.move(items, 1, MAX_ITEMS, 1, {}) end
  return lists.filter(items, function(item) return who:can_see(item) end)
end

---A line for one who carries more than a window shows.
---@param who Entity
---@return table|false
function parts.overflow(who)
  local count = who.item_count - MAX_ITEMS
  return count > 0 and ui.text(say("overflow", { count = count }), { tone = "dim" })
end

---What was typed as a quantity, or `fallback` if nothing was.
---@param typed string?
---@param fallback integer
---@return integer? quantity
---@return string? reason
function parts.quantity(typed, fallback)
  if not typed or not typed:find("%S") then return fallback end
  local quantity = math.tointeger(tonumber(typed:match("^%s*(%d+)%s*$") or ""))
  if quantity and quantity >= 1 then return quantity end
  return nil, say("bad_quantity")
end

---Acts on so many of a heap, item by item, until one is refused.
---@param heap Heap
---@param quantity integer
---@param act fun(item: Entity, quantity: integer): any, string?
---@return boolean, string?
function parts.each_of(heap, quantity, act)
  if quantity > heap.quantity then return false, say("too_few", { count = heap.quantity }) end
  for i, item in ipairs(heap.items) do
    if quantity == 0 then break end
    if i > MAX_AT_ONCE then return false, say("at_once", { count = MAX_AT_ONCE }) end
    local share = math.min(quantity, item.quantity)
    local went_well, reason = act(item, share)
    if not went_well then return false, reason end
    quantity = quantity - share
  end
  return true
end

return parts
