-- What an item is worth as it is now, and what a buyer should be told of it.
local items = require("items")
local money = require("money")
local text = require("text")

local appraisal = {}

local MAX_NAMED = 5

-- What runs out, and how much of an item's value goes with it.
local SUPPLIES = { { "fuel", 1 }, { "charges", 1 }, { "sips", 0.5 } }

---@param item Entity
---@param supply string
---@return number share Of what it had when new
local function share_left(item, supply)
  local left = supply == "fuel" and item:remaining("BurnOut") or item:get(supply)
  if not left then return 1 end
  local full = item:default(supply) or supply == "sips" and item:default("max_sips")
  if supply == "fuel" and full then
    left, full = world.seconds(left), world.seconds(full)
  end
  if type(left) ~= "number" or type(full) ~= "number" or full <= 0 then return 1 end
  return math.max(0, math.min(1, left / full))
end

---@param item Entity
---@return boolean
local function is_emptied(item)
  return item.kind == "item" and item.item_count == 0 and item.template.spawns[1] ~= nil
end

---The share of its value that use has left it.
---@param item Entity Or a template
---@return number
function appraisal.condition(item)
  if item.kind ~= "item" then return 1 end
  local condition = is_emptied(item) and 0.5 or 1
  for _, supply in ipairs(SUPPLIES) do
    condition = condition * (1 - supply[2] * (1 - share_left(item, supply[1])))
  end
  return condition
end

---@param item Entity Or a template
---@return number? worth Nil if it has no value
function appraisal.worth(item)
  local value = item:effective("value")
  if not value or item.kind ~= "item" then return value end
  local worth = value * appraisal.condition(item)
  for _, inner in ipairs(item.items) do
    worth = worth
      + (money.is(inner) and 1 or math.max(0, appraisal.worth(inner) or 0)) * inner.quantity
  end
  return worth
end

---The same for two items of one name only if either will do for a buyer.
---@param item Entity
---@return string
function appraisal.state(item)
  local contents = item.item_count > 0 and item.id or ""
  return ("%s %s %s %s"):format(
    item.template.key,
    item:get("value"),
    appraisal.condition(item),
    contents
  )
end

---@param item Entity Or a template
---@param known? string What is already shown after its name
---@return string
function appraisal.detail(item, known)
  known = known or ""
  if item.kind ~= "item" then return known end
  if item.item_count > 0 then
    local list = text.join_some(items.heaps(item.items), MAX_NAMED, function(heap)
      return heap.item:counted(heap.quantity)
    end)
    return known .. " " .. world.message("shop.holding", { list = list })
  end
  if item:get("name_suffix") then known = " " .. item:get("name_suffix") end
  if appraisal.condition(item) == 1 or item:get("sips") == 0 then return known end
  return known .. " " .. world.message(is_emptied(item) and "shop.emptied" or "shop.used")
end

return appraisal
