-- Finding, counting and marking items.
local text = require("text")

local items = {}

---Whether it is in someone's hands or at their feet.
---@param who Entity
---@param item Entity
---@return boolean
function items.is_at_hand(who, item)
  local holder = item.holder
  return who.room ~= nil and (holder == who or holder == who.room)
end

---@param who Entity
---@param item Entity
---@param quantity? integer
---@return boolean, string?
function items.check_carried(who, item, quantity)
  if item.holder ~= who or not who.room then return text.refuse("item.not_carried") end
  if item.quantity < (quantity or 1) then return text.refuse("quantity.too_few") end
  return true
end

---Some of a holder's items that are made from the template, up to `most` in quantity.
---@param holder Entity
---@param template string|Entity
---@param most? integer
---@return Portion[] portions
---@return integer total
function items.gather(holder, template, most)
  most = most or math.maxinteger
  local portions, total = {}, 0
  for _, item in ipairs(holder:items_of(template)) do
    if total >= most then break end
    local quantity = math.min(item.quantity, most - total)
    portions[#portions + 1] = { item = item, quantity = quantity }
    total = total + quantity
  end
  return portions, total
end

---@param holder Entity
---@param template string|Entity
---@param quantity? integer
---@return boolean
function items.has(holder, template, quantity)
  quantity = quantity or 1
  local _, total = items.gather(holder, template, quantity)
  return total >= quantity
end

---One of a stack, made so that it never joins another: lighting a torch must not light them all.
---@param item Entity
---@return Entity
function items.single(item)
  if not item.stackable or item:get("single") then return item end
  local mark = world.add("singles", 1)
  if item.quantity == 1 then
    item:set("single", mark)
    return item
  end
  local attributes, template, holder = item.attributes, item.template, item.holder
  attributes.single = mark
  world.raise({ type = "DestroyItem", item = item, quantity = 1 })
  local spawn = { type = "SpawnItem", template = template, to = holder, attributes = attributes }
  return world.raise(spawn) --[[@as Entity]]
end

---Brings what lists show after its name up to date.
---@param item Entity
function items.label(item)
  local labels = { item:default("name_suffix") }
  if item:has_logic("worn") then
    local key = item:get("slot") == "weapon" and "equipment.wielded" or "equipment.worn"
    labels[#labels + 1] = world.message(key)
  end
  if item:has_logic("light") and item:get("lit") then
    labels[#labels + 1] = world.message("light.label")
  end
  item:set("name_suffix", labels[1] and table.concat(labels, " "))
end

---@class Heap
---@field item Entity The first of them
---@field quantity integer

---Counts together the items that look the same.
---@param list Entity[]
---@param likeness? fun(item: Entity): any What else they must share
---@return Heap[]
function items.heaps(list, likeness)
  local heaps, by_look = {}, {}
  for _, item in ipairs(list) do
    local look = likeness and item.name .. "\n" .. tostring(likeness(item)) or item.name
    local heap = by_look[look]
    if not heap then
      heap = { item = item, quantity = 0 }
      by_look[look], heaps[#heaps + 1] = heap, heap
    end
    heap.quantity = heap.quantity + item.quantity
  end
  return heaps
end

return items
