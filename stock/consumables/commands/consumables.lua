local choosing = require("choosing")
local consumables = require("consumables")
local effects = require("effects")
local text = require("text")

---@param who Entity
---@param item Entity
---@return boolean
local function is_edible(who, item)
  return item:get("food") and item.holder == who
end

---@param who Entity
---@param item Entity
---@return boolean
local function is_drinkable(who, item)
  if item:get("potion") then return item.holder == who end
  return item:get("fountain") or consumables.sips(item) > 0
end

---@param who Entity
---@param item Entity
---@return boolean
local function can_be_emptied(who, item)
  return item.holder == who and not item:get("fountain") and consumables.sips(item) > 0
end

---@param _ Entity
---@param item Entity
---@return boolean
local function has_room(_, item)
  return consumables.sips(item) < item:get("max_sips", 0)
end

---@param _ Entity
---@param item Entity
---@return boolean
local function is_fountain(_, item)
  return item:get("fountain")
end

---@param who Entity
---@return boolean, string?
local function fill_from(who)
  local item, reason = who:choose("ITEM")
  local source = who:choose("FOUNTAIN")
  if not item then return false, reason end
  if not source then return text.refuse("fill.no_source") end
  return consumables.fill(who, item, source)
end

---@param who Entity
---@param item Entity
---@return boolean, string?
local function fill(who, item)
  for _, source in ipairs(who.room.items) do
    if source:get("fountain") and who:can_see(source) then
      return consumables.fill(who, item, source)
    end
  end
  return text.refuse("fill.no_source")
end

---@param who Entity
local function show_effects(who)
  local active = effects.active(who)
  if not active[1] then text.tell(who, "effects.none") end
  for _, effect in ipairs(active) do
    local time = effect.remaining < math.huge and text.duration(effect.remaining) or nil
    local key = time and "effects.line" or "effects.lasting"
    text.tell(who, key, { name = effect.name, time = time })
  end
end

local vessels = { ITEM = { "carried", "items", applies = can_be_emptied } }
local empty = choosing.on("ITEM", consumables.empty)

---@type Command[]
return {
  {
    name = "eat",
    syntax = "ITEM",
    acts_on = { ITEM = { "carried", "items", applies = is_edible } },
    run = choosing.on("ITEM", consumables.eat),
  },
  {
    name = "drink",
    aliases = { "quaff" },
    short = { "dr" },
    syntax = "[from] ITEM",
    acts_on = { ITEM = { "carried", "items", applies = is_drinkable } },
    run = choosing.on("ITEM", consumables.drink),
  },
  {
    name = "empty",
    syntax = "[out] ITEM",
    usage = "empty ITEM",
    acts_on = vessels,
    run = empty,
  },
  { name = "empty", syntax = "ITEM out", unlisted = true, acts_on = vessels, run = empty },
  {
    name = "fill",
    syntax = "ITEM",
    acts_on = { ITEM = { "carried", applies = has_room } },
    run = choosing.on("ITEM", fill),
  },
  {
    name = "fill",
    syntax = "ITEM from FOUNTAIN",
    help = world.message("help.fill_from"),
    acts_on = {
      ITEM = { "carried", applies = has_room },
      FOUNTAIN = { "items", applies = is_fountain },
    },
    run = fill_from,
  },
  { name = "effects", syntax = "", run = show_effects },
}
