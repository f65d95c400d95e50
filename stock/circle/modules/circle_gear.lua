-- Who may wear and carry what, and what worn things give.
local burden = require("burden")
local effects = require("effects")
local equipment = require("equipment")
local lights = require("lights")
local lists = require("lists")
local money = require("money")
local rules = require("dg_rules")
local text = require("text")
local traits = require("circle_traits")

local gear = {}

local POOL_SIZES = { "max_hp", "max_mp", "max_mv" }

gear.declares = {
  item = {
    { "confers", "list of data/effects", "The effects that its wearer has" },
    { "other_slots", "list of data/slots", "Where else it can be worn" },
  },
}

---@param who Entity
---@param item Entity
---@return boolean?, string?
function gear.check_wearing(who, item)
  for _, sort in ipairs({ traits.leaning(who), who:get("class") }) do
    if rules.has_flag(item, "anti_" .. sort) then
      return text.refuse_about("circle.rejects", item)
    end
  end
  local is_weapon = item:get("slot") == "weapon"
  if is_weapon and item:effective("weight") > traits.bonus(who, "strength", "wields") then
    return text.refuse_about("circle.too_heavy", item)
  end
end

---@param item Entity
---@return boolean
local function is_enchanted(item)
  return (item:get("confers") or item:get("max_hp") or item:get("max_mp") or item:get("max_mv"))
    ~= nil
end

---Brings its effects into line with what it wears.
---@param who Entity
function gear.refresh(who)
  local wanted, adds = {}, {}
  for _, item in ipairs(equipment.worn(who)) do
    for _, effect in ipairs(lists.of(item:get("confers"))) do
      wanted[effect] = effects.kinds[effect] and true
    end
    for _, size in ipairs(POOL_SIZES) do
      if item:get(size) then adds[size] = (adds[size] or 0) + item:get(size) end
    end
  end
  for _, effect in ipairs(lists.keys(who:get("conferred"))) do
    if not wanted[effect] then effects.remove(who, effect) end
  end
  for _, effect in ipairs(lists.keys(wanted)) do
    if not effects.dose(who, effect) or who:remaining("end of " .. effect) then
      effects.apply(who, effect, false)
    end
  end
  who:set("conferred", next(wanted) and wanted or nil)

  -- Between the two doses the pools shrink, which must not cost what is in them.
  local pools = { hp = who:get("hp"), mp = who:get("mp"), mv = who:get("mv") }
  effects.remove(who, "equipment")
  if next(adds) then effects.apply(who, "equipment", false, { adds = adds }) end
  for pool, points in pairs(pools) do
    if math.type(points) then who:set(pool, math.min(points, who:get("max_" .. pool, points))) end
  end
end

---Wears it in one of its other slots.
---@param who Entity
---@param item Entity
---@param slot string
---@return boolean, string?
function gear.wear_in(who, item, slot)
  local own = item:get("slot")
  item:set("slot", slot)
  local is_worn, reason = equipment.wear(who, item)
  if not is_worn then item:set("slot", own) end
  return is_worn, reason
end

world.extend("equipment", {
  force = function(original, who, item)
    local result = original(who, item)
    if is_enchanted(item) then gear.refresh(who) end
    -- A light burns while a player holds it.
    local has_fuel = item:has_logic("light") and world.seconds(item:get("fuel", 1)) > 0
    if who.is_player and has_fuel and item:get("slot") == "light" then lights.switch(item, true) end
    return result
  end,
  release = function(original, item)
    original(item)
    if item:has_logic("light") and item:get("lit") then lights.switch(item, false) end
    if item:get("other_slots") then item:set("slot", item:default("slot")) end
    local holder = item.holder
    if holder and holder.kind == "character" and is_enchanted(item) then gear.refresh(holder) end
  end,
})

-- A script may take or destroy a worn thing without its being removed.
world.extend("logics/worn", {
  MoveItem = function(original, self, event)
    original(self, event)
    local from = event.item == self and is_enchanted(self) and event.from
    if from and from.kind == "character" then gear.refresh(from) end
  end,
  DestroyItem = function(_, self, event)
    if event.item == self then equipment.release(self) end
  end,
})

world.extend("death", {
  kill = function(original, victim, ...)
    local died, reason = original(victim, ...)
    if died and victim.is_player then gear.refresh(victim) end
    return died, reason
  end,
})

-- What is worn, and money, are no burden.
world.extend("burden", {
  limit = function(original, who)
    if not who.is_player or not original(who) then return original(who) end
    local limit = traits.bonus(who, "strength", "carries")
    for _, item in ipairs(equipment.worn(who)) do
      limit = limit + burden.weight(item, 1)
    end
    return limit
  end,
  most_items = function(original, holder)
    if not holder.is_player then return original(holder) end
    local free = #equipment.worn(holder) + math.min(1, money.held(holder))
    return 5 + traits.score(holder, "dexterity") // 2 + holder:effective("level") // 2 + free
  end,
  is_too_many = function(original, holder, item, quantity)
    return not (holder.is_player and money.is(item)) and original(holder, item, quantity)
  end,
})

return gear
