-- Food, potions, drink containers and fountains.
local Deed = require("deed")
local effects = require("effects")
local items = require("items")
local text = require("text")
local vitals = require("vitals")

local consumables = {}

world.distinguish_by("liquid")

consumables.declares = {
  item = {
    { "food", "boolean", "Whether it can be eaten" },
    { "potion", "boolean", "Whether it is a potion, which can be drunk once" },
    { "max_sips", "number", "How many sips it holds when full. This makes it a drink container" },
    { "sips", "number", "How many sips are in it now. By default it is full" },
    {
      "fountain",
      "boolean",
      "Whether it is a fountain, which never runs dry and fills drink containers. Usually "
        .. "it is also a `fixture`",
    },
    { "liquid", "text", "The name of the drink in a container or fountain. The default is water" },
    {
      "restores",
      "table",
      "What eating or drinking it restores, as in `{hp: 2d4}`",
      fields = {
        { "hp", "dice", "Hit points" },
        { "mp", "dice", "Mana points" },
        { "mv", "dice", "Movement points" },
      },
    },
    { "effect", "data/effects", "The effect that eating or drinking it gives" },
    { "duration", "time", "How long that effect lasts, if not for its usual time" },
    { "taste", "text", "A message for the character who eats or drinks it" },
  },
}

-- What a liquid takes with it from a fountain to a bottle.
local QUALITIES = { "liquid", "restores", "effect", "duration", "taste" }

---@param item Entity
---@return integer
function consumables.sips(item)
  return item:get("sips") or item:get("max_sips", 0)
end

---@param item Entity
---@return string
function consumables.liquid(item)
  return item:get("liquid") or world.message("drink.water")
end

---@param who Entity
---@param qualities table<string, any> The attributes of what was consumed
local function nourish(who, qualities)
  if qualities.taste then who:tell(qualities.taste) end
  for _, pool in ipairs(vitals.pools) do
    local dice = qualities.restores and qualities.restores[pool]
    local gained = dice and vitals.restore(who, pool, world.roll(dice)) or 0
    if gained > 0 then text.tell(who, "restored." .. pool, { amount = gained }) end
  end
  if not qualities.effect then return end
  local took, reason = effects.apply(who, qualities.effect, qualities.duration or nil)
  if not took and reason then who:tell(reason) end
end

---Consumes one whole item. It hears the action while it still exists, and must be there afterwards.
---@param deed Deed
---@param key string
---@param action Event
---@return true
local function use_up(deed, key, action)
  local who, item = deed.fields.who, deed.fields.item
  local qualities = item.attributes
  text.narrate(who, key, { item = item })
  deed:send(action)
  if item.exists then world.raise({ type = "DestroyItem", item = item, quantity = 1 }) end
  nourish(who, qualities)
  return true
end

---@param who Entity
---@param item Entity
---@return boolean, string?
local function check_whole(who, item)
  if item.item_count > 0 then return text.refuse_about("container.not_empty", item) end
  return items.check_carried(who, item)
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function consumables.eat(who, item)
  local deed = Deed.new({ who = who, item = item }, item, who)
  local allowed, reason = deed:permits({ type = "CanEat" }, function()
    if not item:get("food") then return text.refuse_about("eat.cannot", item) end
    return check_whole(who, item)
  end)
  if not allowed then return false, reason end
  return use_up(deed, "eat", { type = "Eat" })
end

---@param who Entity
---@param item Entity
---@return boolean, string?
local function check_has_liquid(who, item)
  if not items.is_at_hand(who, item) then return text.refuse("item.not_here") end
  if item:get("fountain") or consumables.sips(item) > 0 then return true end
  return text.refuse_about(item:get("max_sips") and "container.empty" or "drink.cannot", item)
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function consumables.drink(who, item)
  local deed = Deed.new({ who = who, item = item }, item, who)
  local allowed, reason = deed:permits({ type = "CanDrink" }, function()
    return (item:get("potion") and check_whole or check_has_liquid)(who, item)
  end)
  if not allowed then return false, reason end
  if item:get("potion") then return use_up(deed, "quaff", { type = "Drink" }) end

  text.narrate(who, "drink", { name = text.the(item), liquid = consumables.liquid(item) })
  local qualities = item.attributes
  if not qualities.fountain then
    item = items.single(item)
    item:set("sips", consumables.sips(item) - 1)
    items.label(item)
  end
  nourish(who, qualities)
  return Deed.new({ who = who, item = item }, item, who):send({ type = "Drink" })
end

---@param who Entity
---@param item Entity
---@return boolean, string?
local function check_vessel(who, item)
  if not item:get("max_sips") or item:get("fountain") then
    return text.refuse_about("fill.cannot", item)
  end
  return items.check_carried(who, item)
end

---@param who Entity
---@param item Entity
---@param source Entity
---@return boolean, string?
local function check_fillable(who, item, source)
  if not source:get("fountain") or not items.is_at_hand(who, source) then
    return text.refuse("fill.no_source")
  end
  local is_vessel, reason = check_vessel(who, item)
  if not is_vessel then return false, reason end
  local sips = consumables.sips(item)
  if sips >= item:get("max_sips") then return text.refuse_about("fill.full", item) end
  if sips > 0 and consumables.liquid(item) ~= consumables.liquid(source) then
    return text.refuse_about("fill.mixed", item)
  end
  return true
end

---@param who Entity
---@param item Entity
---@param source Entity
---@return boolean, string?
function consumables.fill(who, item, source)
  local deed = Deed.new({ who = who, item = item, source = source }, item, source, who)
  local allowed, reason = deed:permits({ type = "CanFill" }, function()
    return check_fillable(who, item, source)
  end)
  if not allowed then return false, reason end
  text.narrate(who, "fill", { item = item, source = text.the(source) })
  item = items.single(item)
  item:set("sips", item:get("max_sips"))
  for _, quality in ipairs(QUALITIES) do
    item:set(quality, source:get(quality))
  end
  items.label(item)
  deed.fields.item, deed.parties[1] = item, item
  return deed:send({ type = "Fill" })
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function consumables.empty(who, item)
  local allowed, reason = Deed.new({ who = who, item = item }, item, who)
    :permits({ type = "CanEmpty" }, function()
      local is_vessel, why = check_vessel(who, item)
      if not is_vessel then return false, why end
      return check_has_liquid(who, item)
    end)
  if not allowed then return false, reason end
  text.narrate(who, "empty", { item = item })
  item = items.single(item)
  item:set("sips", 0)
  items.label(item)
  return Deed.new({ who = who, item = item }, item, who):send({ type = "Empty" })
end

return consumables
