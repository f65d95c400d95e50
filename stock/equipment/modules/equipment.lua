-- What characters wear and wield.
local Deed = require("deed")
local items = require("items")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local equipment = {}

equipment.declares = {
  item = {
    { "slot", "data/slots", "The slot in which it is worn" },
    { "min_level", "number", "The level needed to wear it", default = 0 },
    {
      "spare",
      "boolean",
      "With true, a character with the logic `equipped` does not put it on at the start",
    },
  },
}

---@class Slot
---@field name string
---@field label string
---@field count integer
---@field verb "wear"|"wield"|"hold"

---@type Slot[]
equipment.slots = world.data("slots", {
  "list of table",
  default = {},
  fields = {
    { "name", "text", "The name to use in an item's `slot`", required = true },
    { "label", "text", "The name that `equipment` shows. The default is `name`" },
    { "count", "integer", "How many items can be worn in this slot", default = 1, min = 0 },
    {
      "verb",
      "choice",
      "The verb for putting on an item in this slot",
      choices = { "wear", "wield", "hold" },
      default = "wear",
    },
  },
})

---@type table<string, Slot>
local slots_by_name = {}
for _, slot in ipairs(equipment.slots) do
  slots_by_name[slot.name] = slot
end

---@param who Entity
---@param slot? string Only those in this one
---@return Entity[]
function equipment.worn(who, slot)
  return lists.filter(who:get("equipment", {}), function(item)
    return item.holder == who and item:has_logic("worn") and (not slot or item:get("slot") == slot)
  end)
end

---@param who Entity
---@param viewer Entity
function equipment.show(who, viewer)
  for _, slot in ipairs(equipment.slots) do
    for _, item in ipairs(equipment.worn(who, slot.name)) do
      text.tell(viewer, "equipment.line", { slot = slot.label or slot.name, item = item })
    end
  end
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function equipment.check_wearable(who, item)
  if item.holder ~= who then return text.refuse("item.not_carried") end
  local slot = slots_by_name[item:get("slot", "")]
  if not slot then return text.refuse_about("wear.cannot", item) end
  if item:has_logic("worn") then return text.refuse_about("wear.already", item) end
  if who:effective("level") < item:effective("min_level") then
    return text.refuse("wear.level", { name = text.the(item), level = item:effective("min_level") })
  end
  local rivals = equipment.worn(who, slot.name)
  if #rivals >= slot.count then return text.refuse_about("wear.taken", rivals[1] or item) end
  return true
end

---@param who Entity
---@param item Entity
---@param silently? boolean
---@return boolean, string?
local function put_on(who, item, silently)
  local slot = item:get("slot")
  local allowed, reason = Deed.new({ who = who, item = item, slot = slot }, item, who)
    :permits({ type = "CanWear" }, function()
      return equipment.check_wearable(who, item)
    end)
  if not allowed then return false, reason end

  local verb = slots_by_name[item:get("slot")].verb
  if not silently then text.narrate(who, verb, { item = item }) end
  return equipment.force(who, item)
end

---Puts on what it carries, asking nobody and saying nothing.
---@param who Entity
---@param item Entity
---@return true
function equipment.force(who, item)
  item = items.single(item)
  for _, other in ipairs(equipment.worn(who)) do
    -- One that is dormant might come back to this slot.
    if not other.room and not other:get("slot") then equipment.release(other) end
  end
  local worn = equipment.worn(who)
  worn[#worn + 1] = item
  who:set("equipment", worn)
  roles.set(item, "worn", true)
  items.label(item)
  return Deed.new({ who = who, item = item, slot = item:get("slot") }, item, who)
    :send({ type = "Wear" })
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function equipment.wear(who, item)
  return put_on(who, item)
end

---Puts on all that it can, without a word.
---@param who Entity
function equipment.dress(who)
  for _, item in ipairs(who.items) do
    if item:get("slot") and not item:get("spare") then put_on(who, item, true) end
  end
end

---Makes it an ordinary item again, asking nobody.
---@param item Entity
function equipment.release(item)
  roles.set(item, "worn", false)
  items.label(item) -- a dormant item's logic hears nothing
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function equipment.remove(who, item)
  local deed = Deed.new({ who = who, item = item, slot = item:get("slot") }, item, who)
  local allowed, reason = deed:permits({ type = "CanRemove" }, function()
    if item.holder == who and item:has_logic("worn") then return true end
    return text.refuse("remove.not_worn")
  end)
  if not allowed then return false, reason end
  text.narrate(who, "remove", { item = item })
  equipment.release(item)
  who:set("equipment", equipment.worn(who))
  return deed:send({ type = "Remove" })
end

return equipment
