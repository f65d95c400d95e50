-- Whether a character or container has room for more.
local items = require("items")
local text = require("text")

local burden = {}

local MAX_HELD = 1000
local MAX_STACK = 2147483647

burden.declares = {
  item = {
    {
      "weight",
      "number",
      "The weight of one item. A container's contents add to it",
      default = 0,
    },
    {
      "max_weight",
      "number",
      "The most weight that it can hold. By default there is no limit",
      min = 0,
      logic = "container",
    },
    {
      "max_items",
      "number",
      "The most items that it can hold. By default there is no limit",
      min = 0,
      logic = "container",
    },
  },
  character = {
    {
      "max_weight",
      "number or false",
      "The most weight that it can pick up, be given or buy. With false, there is no limit",
      default = 100,
      min = 0,
      logic = "carrier",
    },
    {
      "max_items",
      "number",
      "The most items that it can hold. By default there is no limit",
      min = 0,
      logic = "carrier",
    },
  },
}

---@param item Entity Or a template
---@param quantity integer
---@return number
function burden.weight(item, quantity)
  return item:effective("weight") * quantity + item:total("weight")
end

---@param holder Entity
---@param item Entity
---@param quantity integer
---@param limit number?
---@return boolean
function burden.is_too_heavy(holder, item, quantity, limit)
  if not limit or item:within(holder) then return false end
  local weight = burden.weight(item, quantity)
  -- Ten weights of 0.1 fit a limit of 1, however they round.
  return weight > 0 and holder:total("weight") + weight > limit + 1e-6
end

---@param holder Entity
---@param item Entity
---@param quantity integer
---@return boolean
function burden.is_too_many(holder, item, quantity)
  local limit = burden.most_items(holder)
  if not limit or holder.item_count + (item.stackable and 1 or quantity) <= limit then
    return false
  end
  if not item.stackable then return true end
  return not holder:items_of(item.kind == "item" and item.template or item)[1]
end

---Past this nobody is sold or made more, whatever they can carry.
---@param who Entity
---@param item Entity Or a template
---@param quantity integer
---@return boolean
function burden.is_overflowing(who, item, quantity)
  if not item.stackable then return who.item_count + quantity > MAX_HELD end
  local _, held = items.gather(who, item.kind == "item" and item.template or item)
  return quantity > MAX_STACK - held
end

---Whether a character can take this on.
---@param who Entity
---@param item Entity Or the template of something new
---@param quantity integer
---@param is_unasked? boolean Whether someone else reads the refusal
---@return boolean, string?
function burden.check(who, item, quantity, is_unasked)
  local voice = is_unasked and "carrier.other" or "carrier.you"
  local is_overflowing = item.kind ~= "item" and burden.is_overflowing(who, item, quantity)
  if is_overflowing or burden.is_too_many(who, item, quantity) then
    return text.refuse_about(voice .. ".too_many", who)
  end
  if burden.is_too_heavy(who, item, quantity, burden.limit(who)) then
    return text.refuse_about(voice .. ".too_heavy", who)
  end
  return true
end

---What a character can carry, or nil if there is no limit.
---@param who Entity
---@return number?
function burden.limit(who)
  return who:has_logic("carrier") and who:effective("max_weight") or nil
end

---@param holder Entity
---@return number?
function burden.most_items(holder)
  return holder:effective("max_items")
end

return burden
