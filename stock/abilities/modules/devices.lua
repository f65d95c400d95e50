-- Scrolls, wands, staves and potions: items that hold abilities for anyone to use.
local abilities = require("abilities")
local book = require("ability_book")
local items = require("items")
local lists = require("lists")
local targets = require("ability_targets")
local text = require("text")

local devices = {}

devices.declares = {
  item = {
    { "casts", "list of data/abilities", "The abilities in a device, or in a `potion`" },
    {
      "device",
      "choice",
      "A scroll works once. A wand has charges. A staff has too, and reaches all enemies or "
        .. "friends",
      choices = { "scroll", "wand", "staff" },
    },
    { "charges", "integer", "The uses left in a wand or staff. The default is endless", min = 0 },
    { "cast_level", "integer", "The level that it works at. The default is its user's" },
  },
}

---@param who Entity
---@param item Entity
---@param key string
---@param aim? string|Entity
---@return Use? use
---@return string? reason
local function prepare(who, item, key, aim)
  local ability, options = book.abilities[key], { item = item, level = item:get("cast_level") }
  if not item:get("device") then
    options.targets = { who }
  elseif item:get("device") == "staff" and not ability.area then
    local area = targets.is_hostile(ability) and "others" or "group"
    local found, reason = targets.in_area(who, ability, area)
    if not found then return nil, reason end
    options.targets = found
  elseif lists.of(ability.target)[1] == "self" then
    aim = nil
  end
  return abilities.prepare(who, key, aim, options)
end

---Those of its abilities that can work now.
---@param who Entity
---@param item Entity
---@param aim? string|Entity
---@return Use[] uses
---@return string? reason Why the first of the others cannot
local function prepare_all(who, item, aim)
  local uses, reason = {}, nil
  for _, key in ipairs(lists.of(item:get("casts"))) do
    if book.abilities[key] then
      local use, why = prepare(who, item, key, aim)
      uses[#uses + 1], reason = use, reason or why
    end
  end
  return uses, reason
end

---@param uses Use[]
local function perform_all(uses)
  local rooms = {}
  for _, use in ipairs(uses) do
    for _, target in ipairs(use.targets) do
      rooms[target] = target.room
    end
  end
  for _, use in ipairs(uses) do
    -- One that has died or been sent away is spared the rest.
    use.targets = lists.filter(use.targets, function(target)
      return target == use.who or target.room == rooms[target]
    end)
    if use.targets[1] then abilities.perform(use) end
  end
end

---@param who Entity
---@param item Entity
---@return boolean, string?
local function check_usable(who, item)
  local device = item:effective("device")
  if not device then return text.refuse_about("device.cannot", item) end
  if item:get("charges") == 0 then return text.refuse_about("device.spent", item) end
  if device == "scroll" and item.item_count > 0 then
    return text.refuse_about("container.not_empty", item)
  end
  local is_carried, reason = items.check_carried(who, item)
  if not is_carried then return false, reason end
  return abilities.check_recovered(who)
end

---@param who Entity
---@param item Entity
---@param aim? string|Entity
---@return boolean, string?
function devices.use(who, item, aim)
  local allowed, reason = check_usable(who, item)
  if not allowed then return false, reason end
  local uses, why = prepare_all(who, item, aim)
  if not uses[1] then return false, why or world.message("device.inert") end
  allowed, reason = check_usable(who, item)
  if not allowed then return false, reason end

  local device = item:get("device")
  text.narrate(who, "device." .. device, { item = item })
  abilities.delay(uses[1])
  if device == "scroll" then
    world.raise({ type = "DestroyItem", item = item, quantity = 1 })
  elseif item:get("charges") then
    item = items.single(item)
    text.tell(who, "device.charges", { count = item:add("charges", -1) })
  end
  for _, use in ipairs(uses) do
    use.item = item.exists and item or nil
  end
  perform_all(uses)
  return true
end

---Gives the drinker what is in a potion.
---@param who Entity
---@param potion Entity
function devices.drink(who, potion)
  local uses, reason = prepare_all(who, potion)
  if not uses[1] and reason then who:tell(reason) end
  perform_all(uses)
end

return devices
