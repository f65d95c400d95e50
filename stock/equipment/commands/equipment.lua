local bulk = require("bulk")
local equipment = require("equipment")
local lists = require("lists")
local text = require("text")

---@param who Entity
---@param words string
---@return Job|boolean, string?
local function wear(who, words)
  -- "wear 2.ring" counts those that are not on yet.
  local spare = lists.filter(who.items, function(item)
    return not item:has_logic("worn")
  end)
  local item = who:choose("ITEM", spare)
  if item then return equipment.wear(who, item) end
  return { verb = "wear", words = words, holder = who }
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function remove(who, words)
  local found, wants_all = who:match(words, equipment.worn(who))
  if not found[1] then return text.refuse("remove.not_worn") end
  if not wants_all then return equipment.remove(who, found[1]) end
  for _, item in ipairs(found) do
    local removed, reason = equipment.remove(who, item)
    if not removed and reason then who:tell(reason) end
  end
end

---@param who Entity
local function show(who)
  text.tell(who, equipment.worn(who)[1] and "equipment.heading" or "equipment.none")
  equipment.show(who, who)
  for _, item in ipairs(equipment.worn(who)) do
    if not item.room then text.tell(who, "equipment.faded", { item = item }) end
  end
end

---@param is_weapon boolean
---@return table<string, Target>
local function wearable(is_weapon)
  local function applies(who, item, call)
    -- Either verb puts on anything, but a menu offers only the one that suits.
    local suits = call or (item:get("slot") == "weapon") == is_weapon
    return suits and equipment.check_wearable(who, item)
  end
  return { ITEM = { "carried", applies = applies } }
end

---@type Command[]
return {
  {
    name = "wear",
    short = { "we" },
    syntax = "ITEM",
    example = "wear all",
    acts_on = wearable(false),
    run = bulk.command(wear),
  },
  {
    name = "wield",
    aliases = { "hold" },
    short = { "wi", "ho" },
    syntax = "ITEM",
    acts_on = wearable(true),
    run = bulk.command(wear),
  },
  {
    name = "remove",
    short = { "rem" },
    syntax = "ITEM",
    acts_on = {
      ITEM = { "carried", applies = function(_, item) return item:has_logic("worn") end },
    },
    run = remove,
  },
  { name = "equipment", aliases = { "eq" }, syntax = "", run = show },
}
