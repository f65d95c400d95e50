-- Putting things in, taking them out and looking inside.
local Deed = require("deed")
local items = require("items")
local lists = require("lists")
local locks = require("locks")
local text = require("text")

local containers = {}

local MAX_LISTED = 100

---@param who Entity
---@param container Entity
---@return boolean, string?
function containers.check_usable(who, container)
  if not items.is_at_hand(who, container) then return text.refuse("item.not_here") end
  if not container:has_logic("container") then
    return text.refuse_about("container.not_one", container)
  end
  return locks.check_open(container)
end

---@class Transfer
---@field name string
---@field grip Event What the item is asked first, as if it were dropped or picked up
---@field condition Event
---@field action Event
---@field from Entity
---@field to Entity

---Moves an item between someone's hands and a container.
---@param deed Deed
---@param verb Transfer
---@return boolean, string?
local function transfer(deed, verb)
  local who, item, quantity = deed.fields.who, deed.fields.item, deed.fields.quantity
  local container = deed.fields.container
  ---@return boolean, string?
  local function is_possible()
    if item.holder ~= verb.from or item.quantity < quantity then return text.refuse("gone") end
    return containers.check_usable(who, container)
  end
  local allowed, reason = is_possible()
  if allowed then
    allowed, reason = item:query(deed:complete(verb.grip))
  end
  if allowed then
    allowed, reason = deed:permits(verb.condition, is_possible)
  end
  if not allowed then return false, reason end

  local names = { item = item:counted(quantity), container = text.the(container) }
  local move = { type = "MoveItem", item = item, quantity = quantity, to = verb.to }
  move.data = verb.action.type -- what will follow the move
  local moved, why = world.try(move)
  if not moved then return false, why end
  text.narrate(who, verb.name, names)
  -- Part of a stack, or one that has joined another, is now a different entity.
  deed.fields.item, deed.parties[1] = moved, moved --[[@as Entity]]
  return deed:send(verb.action)
end

---@param who Entity
---@param item Entity
---@param quantity integer?
---@param container Entity
---@return Deed
local function begin(who, item, quantity, container)
  local fields = { who = who, item = item, container = container, room = who.room }
  fields.quantity = quantity or item.quantity
  return Deed.new(fields, item, container, who)
end

---@param who Entity
---@param item Entity
---@param quantity integer? The whole stack if nil
---@param container Entity
---@return boolean, string?
function containers.put(who, item, quantity, container)
  return transfer(begin(who, item, quantity, container), {
    name = "put",
    grip = { type = "CanDropItem" },
    condition = { type = "CanPutItem" },
    action = { type = "PutItem" },
    from = who,
    to = container,
  })
end

---@param who Entity
---@param item Entity
---@param quantity integer? The whole stack if nil
---@param container Entity
---@return boolean, string?
function containers.take(who, item, quantity, container)
  return transfer(begin(who, item, quantity, container), {
    name = "take",
    grip = { type = "CanGetItem" },
    condition = { type = "CanTakeItem" },
    action = { type = "TakeItem" },
    from = container,
    to = who,
  })
end

---@param who Entity
---@param container Entity
local function show_contents(who, container)
  local heaps = items.heaps(lists.filter(container.items, function(item)
    return who:can_see(item)
  end))
  local has_menus = who:has_screen() -- other clients' links only look, which needs a thing near
  local list = text.join_some(heaps, MAX_LISTED, function(heap)
    local name = heap.item:counted(heap.quantity)
    return (has_menus and heap.item:link(name) or name) .. heap.detail
  end)
  local words = { name = text.the(container), list = list }
  local has_faded = #container.items < container.item_count
  if heaps[1] or not has_faded then
    text.tell(who, heaps[1] and "container.holds" or "container.empty", words)
  end
  if has_faded then text.tell(who, "container.faded", words) end
end

---@param who Entity
---@param container Entity
---@return boolean, string?
function containers.look_in(who, container)
  local deed = Deed.new({ who = who, container = container }, container, who)
  local allowed, reason = deed:permits({ type = "CanLookIn" }, function()
    return containers.check_usable(who, container)
  end)
  if not allowed then return false, reason end
  show_contents(who, container)
  return deed:send({ type = "LookIn" })
end

return containers
