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

---A holder's items of a template, with those that it would miss least first.
---@param holder Entity
---@param template string|Entity
---@return Entity[]
local function spare_first(holder, template)
  local all = holder:items_of(template)
  if not all[2] then return all end
  local spare, used = {}, {}
  for _, item in ipairs(all) do
    local is_in_use = item.item_count > 0 or item:has_logic("worn") or item:get("lit")
    table.insert(is_in_use and used or spare, item)
  end
  return table.move(used, 1, #used, #spare + 1, spare)
end

---Some of a holder's items that are made from the template, up to `most` in quantity. What is worn,
---lit or holds something is taken last.
---@param holder Entity
---@param template string|Entity
---@param most? integer
---@return Portion[] portions
---@return integer total
function items.gather(holder, template, most)
  most = most or math.maxinteger
  local portions, total = {}, 0
  for _, item in ipairs(spare_first(holder, template)) do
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
---@param is_coming_off? boolean
function items.label(item, is_coming_off)
  local labels = { item:default("name_suffix") }
  if item:has_logic("worn") and not is_coming_off then
    local key = item:get("slot") == "weapon" and "equipment.wielded" or "equipment.worn"
    labels[#labels + 1] = world.message(key)
  end
  if item:has_logic("light") and item:get("lit") then
    labels[#labels + 1] = world.message("light.label")
  end
  local sips, liquid = item:get("sips"), item:get("liquid")
  if sips == 0 then
    labels[#labels + 1] = world.message("drink.empty_label")
  elseif sips and (liquid ~= item:default("liquid") or item:default("sips") == 0) then
    liquid = liquid or world.message("drink.water")
    labels[#labels + 1] = world.message("drink.label", { liquid = liquid })
  end
  item:set("name_suffix", labels[1] and table.concat(labels, " "))
end

---What may tell it from others of its name, such as "(empty)" or "(cider)".
---@param item Entity Or a template
---@return string
local function detail(item)
  local liquid = item:get("liquid")
  local variety = liquid and world.message("drink.label", { liquid = liquid })
  return item:get("name_suffix") or variety or ""
end

---Keeps an entry's `detail` only if another of the same name has a different one.
---@param entries {item: Entity, detail: string}[]
local function keep_telling_details(entries)
  local has_details = false
  for _, entry in ipairs(entries) do
    has_details = has_details or entry.detail ~= ""
  end
  if not has_details then return end
  local seen, differs = {}, {}
  for _, entry in ipairs(entries) do
    local name = entry.item.name
    differs[name] = differs[name] or seen[name] ~= nil and seen[name] ~= entry.detail
    seen[name] = entry.detail
  end
  for _, entry in ipairs(entries) do
    entry.detail = entry.detail ~= "" and differs[entry.item.name] and " " .. entry.detail or ""
  end
end

---Gives each entry a `detail` to show after its name: empty, unless another has the same name.
---@param entries {item: Entity, detail?: string}[]
function items.tell_apart(entries)
  for _, entry in ipairs(entries) do
    entry.detail = detail(entry.item)
  end
  keep_telling_details(entries)
end

---@param item Entity
---@param other Entity
---@return boolean
function items.look_alike(item, other)
  return item.name == other.name and detail(item) == detail(other)
end

---@class Heap
---@field item Entity The first of them
---@field items Entity[]
---@field look? string What they share, which stays the same as they come and go
---@field quantity integer
---@field detail string See `tell_apart`

---Counts together the items that look the same.
---@param list Entity[]
---@param likeness? fun(item: Entity): any What else they must share
---@return Heap[]
function items.heaps(list, likeness)
  local heaps, by_look = {}, {}
  for _, item in ipairs(list) do
    local its_detail = detail(item)
    local look = item.name .. "\n" .. its_detail
    if likeness then look = look .. "\n" .. tostring(likeness(item)) end
    local heap = by_look[look]
    if heap then
      heap.items[#heap.items + 1] = item
    else
      heap = { item = item, items = { item }, look = look, quantity = 0, detail = its_detail }
      by_look[look], heaps[#heaps + 1] = heap, heap
    end
    heap.quantity = heap.quantity + item.quantity
  end
  keep_telling_details(heaps)
  return heaps
end

return items
