local bulk = require("bulk")
local equipment = require("equipment")
local lists = require("lists")
local text = require("text")

---@param who Entity
---@param words string
---@return Job|boolean, string?
local function wear(who, words)
  -- "wear ring" means the one that is not on yet.
  local spare = lists.filter(who.items, function(item)
    return not item:has_logic("worn")
  end)
  local found, wants_all = who:match(words, spare)
  if found[1] and not wants_all then return equipment.wear(who, found[1]) end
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
end

---@type Command[]
return {
  { name = "wear", syntax = "ITEM", example = "wear all", run = bulk.command(wear) },
  { name = "wield", aliases = { "hold" }, syntax = "ITEM", run = bulk.command(wear) },
  { name = "remove", syntax = "ITEM", run = remove },
  { name = "equipment", aliases = { "eq" }, syntax = "", run = show },
}
