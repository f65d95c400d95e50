-- The outcomes of spells that change items, or tell of them.
local consumables = require("consumables")
local effects = require("effects")
local items = require("items")
local lists = require("lists")
local outcomes = require("outcomes")
local roles = require("roles")
local rules = require("dg_rules")
local text = require("text")
local traits = require("circle_traits")

-- stylua: ignore
local BONUSES = {
  "strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma", "max_mp", "max_mv",
  "save_paralysis", "save_rod", "save_petrification", "save_breath", "save_spell",
}

---@param item Entity
---@return any
local function is_nourishing(item)
  return item:get("food") or item:get("max_sips") or item:get("fountain")
end

---@param item Entity
---@param is_cursed boolean
---@return boolean
local function set_curse(item, is_cursed)
  if item:has_logic("cursed") == is_cursed then return false end
  roles.set(item, "cursed", is_cursed)
  if item:get("kind") == "weapon" then
    rules.set_value(item, 2, rules.value(item, 2) + (is_cursed and -1 or 1))
  end
  return true
end

---Each returns whether it changed the item.
---@type table<string, fun(item: Entity, use: Use): boolean?>
local alterations = {}

function alterations.curse(item) return set_curse(item, true) end

function alterations.uncurse(item) return set_curse(item, false) end

function alterations.bless(item, use)
  if rules.has_flag(item, "bless") or item:effective("weight") > 5 * use.level then return false end
  rules.set_flag(item, "bless", true)
  return true
end

function alterations.vanish(item)
  if rules.has_flag(item, "no_invisible") or item:has_logic("invisible") then return false end
  roles.set(item, "invisible", true)
  return true
end

function alterations.taint(item)
  if not is_nourishing(item) or item:get("effect") == "poison" then return false end
  item:set("effect", "poison")
  return true
end

function alterations.purify(item)
  if item:get("effect") ~= "poison" then return false end
  item:set("effect", false)
  return true
end

function alterations.fill(item)
  local sips, water = consumables.sips(item), world.message("drink.water")
  if not item:get("max_sips") then return false end
  if sips > 0 and consumables.liquid(item) ~= water then
    item:set("liquid", "slime mold juice")
  elseif sips < item:get("max_sips") then
    item:set("liquid", water)
    item:set("sips", item:get("max_sips"))
  else
    return false
  end
  items.label(item)
  return true
end

function alterations.enchant(item, use)
  if item:get("kind") ~= "weapon" or rules.has_flag(item, "magic") then return false end
  for _, bonus in ipairs({ "accuracy", "power", "armour", "max_hp", table.unpack(BONUSES) }) do
    if item:get(bonus) then return false end
  end
  rules.set_flag(item, "magic", true)
  item:set("accuracy", use.level >= 18 and 2 or 1)
  item:set("power", use.level >= 20 and 2 or 1)
  local shuns = ({ good = "anti_evil", evil = "anti_good" })[traits.leaning(use.who)]
  if shuns then rules.set_flag(item, shuns, true) end
  return true
end

outcomes.define({
  declares = { "alter", "choice", choices = lists.keys(alterations) },
  on = "item",
  run = function(use, item, how)
    item = items.single(item)
    local name = world.plain(text.the(item)) -- it may be about to vanish
    local has_changed = alterations[how](item, use)
    text.tell(use.who, has_changed and "circle.altered." .. how or "device.inert", { name = name })
  end,
})

outcomes.define({
  declares = { "sense_poison", "boolean" },
  run = function(use, target)
    local is_poisoned = effects.dose(target, "poison") or target:get("effect") == "poison"
    text.tell(use.who, is_poisoned and "circle.poisoned" or "circle.wholesome", {
      name = text.the(target),
    })
  end,
})

outcomes.define({
  declares = { "appraise", "boolean" },
  run = function(use, target)
    local qualities = target:get({ "circle", "flags" }, {})
    for _, effect in ipairs(lists.of(target:get("confers"))) do
      qualities[#qualities + 1] = effect
    end
    for _, name in ipairs(BONUSES) do
      local line = { name = name:gsub("_", " "), value = target:get(name) }
      if line.value then text.tell(use.who, "score.skill", line) end
    end
    if target.kind == "item" and qualities[1] then
      text.tell(use.who, "circle.qualities", { list = (text.join(qualities):gsub("_", " ")) })
    end
  end,
})

outcomes.define({
  declares = { "locate", "boolean" },
  run = function(use)
    local who, most, count = use.who, math.max(1, use.level // 2), 0
    local templates = use.words and who:match("all." .. use.words, world.list("item template"))
    for _, template in ipairs(templates or {}) do
      -- To look at what an absent player has unpacks it, so stop once the rest are found.
      local last = math.min(most, count + world.count(template))
      for _, item in ipairs(count < last and world.list("item", template) or {}) do
        if count == last then break end
        local holder = item.holder
        if holder and item.room and item.template == template then
          count = count + 1
          local key = holder.kind == "character" and "circle.located.on" or "circle.located.at"
          text.tell(who, key, { item = item.name, holder = holder })
        end
      end
    end
    if count == 0 then text.tell(who, "circle.located.nowhere") end
  end,
})

return {}
