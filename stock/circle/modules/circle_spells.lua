-- Saving throws, and the outcomes of spells on characters that the kit `abilities` lacks.
local almanac = require("almanac")
local amounts = require("amounts")
local body = require("body_outcomes")
local effects = require("effects")
local following = require("following")
local lists = require("lists")
local outcomes = require("outcomes")
local roles = require("roles")
local rules = require("dg_rules")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")
local vitals = require("vitals")
local weather = require("weather")
local world_outcomes = require("world_outcomes")

local spells = {}

local vnums = traits.tables.vnums

---@param who Entity
---@param save string Such as "save_spell"
---@return boolean
function spells.saves(who, save)
  local needed = traits.by_level(who, save) + stats.get(who, save)
  return math.max(1, needed) < math.random(0, 99)
end

world.extend("abilities", {
  prepare = function(original, who, key, aim, options)
    local use, reason = original(who, key, aim, options)
    if use and use.item and use.ability.save and use.ability.save.stat == "save_spell" then
      use.save = "save_rod"
    end
    return use, reason
  end,
  saves = function(original, use, target)
    local save = use.save or use.ability.save.stat
    if not traits.class(target)[save] then return original(use, target) end
    return spells.saves(target, save)
  end,
})

outcomes.define({
  declares = { "spares", "text" },
  on = "character",
  check = function(_, target, flag)
    if rules.has_flag(target, flag) or stats.has(target, flag) then
      return text.refuse_about("circle.immune", target)
    end
  end,
  run = function() end,
})

outcomes.define({
  declares = {
    "affect",
    "table",
    closed = true,
    fields = {
      { "name", "data/effects", required = true },
      amounts.field("hours"),
      { "once", "boolean" },
      { "grows", "boolean" },
      { "doubles_at", "integer" },
    },
  },
  on = "character",
  run = function(use, target, affect)
    local seconds = math.max(1, amounts.roll(affect.hours, use.who, use.level)) * traits.HOUR
    local strength = use.level >= (affect.doubles_at or math.huge) and 2 or 1
    local dose = effects.dose(target, affect.name)
    if dose and not affect.once then
      seconds = seconds + (target:remaining("end of " .. affect.name) or 0)
    end
    if dose and affect.grows then strength = strength + (dose.strength or 1) end
    effects.apply(target, affect.name, seconds, {
      strength = strength > 1 and strength or nil,
      by = effects.kinds[affect.name].hp and target ~= use.who and use.who or nil,
    })
  end,
})

---@param declares table
---@param run fun(use: Use, target: Entity, value: any)
local function define_harm(declares, run)
  outcomes.define({ declares = declares, on = "character", halves = true, run = run })
end

define_harm({ "bolt", "map of dice" }, function(use, target, dice)
  body.harm(use, target, world.roll(dice[use.who:get("class", "")] or dice.others))
end)

define_harm({ "wither", "dice" }, function(use, target, dice)
  body.harm(use, target, target:effective("level") <= 2 and 100 or world.roll(dice))
end)

define_harm({ "dispel", "choice", choices = { "good", "evil" } }, function(use, target, leaning)
  local theirs = traits.leaning(target)
  if traits.leaning(use.who) == leaning then
    body.harm(use, use.who, vitals.settle(use.who) - 1)
  elseif theirs == leaning or theirs == "neutral" then
    body.harm(use, target, world.roll("6d8+6"))
  else
    text.tell(use.who, "circle.immune", { name = text.the(target) })
  end
end)

---@param who Entity
---@return boolean?, string?
local function check_retinue(who)
  local servants = lists.filter(following.followers(who), rules.is_charmed)
  if #servants >= math.max(1, (traits.score(who, "charisma") - 2) // 3) then
    return text.refuse("ability.servants")
  end
end

outcomes.define({
  declares = { "beguile", "boolean" },
  on = "character",
  check = function(use, target)
    local is_free = outcomes.kinds.charm.check(use, target) ~= false
    local is_too_strong = target:has_logic("resistant") or target:effective("level") > use.level
    if not is_free or is_too_strong or target:has_logic("shop") then
      return text.refuse_about("circle.immune", target)
    end
    return check_retinue(use.who)
  end,
  run = function(use, target)
    local wits = math.max(1, (traits.score(target, "intelligence")))
    local hours = math.max(1, 48 * traits.score(use.who, "charisma") // wits)
    outcomes.kinds.charm.run(use, target, hours * traits.HOUR)
  end,
})

---@param who Entity
---@return Entity|false|nil material False if the world has no such thing
local function clone_material(who)
  local template = rules.find("item template", vnums.clone_material)
  return template ~= nil and who:items_of(template)[1]
end

outcomes.define({
  declares = { "raise", "choice", choices = { "zombie", "clone" } },
  check = function(use, target, sort)
    local is_body = target:has_logic("corpse") and not target:get("owner")
    if sort == "zombie" and not is_body then return text.refuse("circle.needs_corpse") end
    if not rules.find("character template", vnums[sort]) then return text.refuse("device.inert") end
    if sort == "clone" and clone_material(use.who) == nil then
      local name = rules.find("item template", vnums.clone_material)
      return text.refuse("ability.needs.item", { name = name })
    end
    return check_retinue(use.who)
  end,
  run = function(use, target, sort)
    if sort == "zombie" and math.random(10) == 10 then return text.tell(use.who, "device.inert") end
    local template = rules.find("character template", vnums[sort])
    local spawn = { type = "SpawnCharacter", template = template, room = use.who.room }
    local servant = world.raise(spawn) --[[@as Entity]]
    local used = sort == "zombie" and target or clone_material(use.who)
    if sort == "clone" then servant.name = use.who.name end
    for _, item in ipairs(used and used.items or {}) do
      world.try({ type = "MoveItem", item = item, to = servant })
    end
    if used then world.raise({ type = "DestroyItem", item = used, quantity = 1 }) end
    servant:set("xp", 0)
    roles.set(servant, "servant", true)
    following.start(servant, use.who)
  end,
})

outcomes.define({
  declares = { "beckon", "boolean" },
  on = "character",
  check = function(use, target)
    if target:effective("level") > use.level + 3 or rules.has_flag(target, "aggressive") then
      return text.refuse_about("circle.immune", target)
    end
    -- A mob needs no persuading, which is how `fetch` treats a foe.
    local attempt = setmetatable({ is_hostile = not target.is_player }, { __index = use })
    return outcomes.kinds.fetch.check(attempt, target)
  end,
  run = function(use, target)
    if not target.is_player and spells.saves(target, "save_spell") then
      return text.tell(use.who, "ability.saved.you", { target = text.the(target) })
    end
    world_outcomes.transport(use, target, use.who.room)
  end,
})

local WEATHER_STEPS = { better = -1, worse = 1 }

outcomes.define({
  declares = { "weather", "integer", min = 1 },
  check = function(use)
    if not WEATHER_STEPS[use.words or ""] then return text.refuse("circle.weather_which") end
  end,
  run = function(use, _, hours)
    local now = weather.at(use.who.region)
    for i, kind in ipairs(almanac.weather) do
      local wanted = kind == now and (almanac.weather[i + WEATHER_STEPS[use.words]] or now)
      if wanted then weather.force(use.who.region, wanted.name, hours) end
    end
    text.tell(use.who, "circle.weather")
  end,
})

local SCATTER_TRIES = 100

outcomes.define({
  declares = { "scatter", "boolean" },
  on = "character",
  check = outcomes.kinds.teleport.check,
  run = function(use, target)
    local regions = world.list("region")
    for _ = 1, SCATTER_TRIES do
      local room = world.pick(world.pick(regions).rooms)
      local is_barred = not room or room.dynamic or room:has_logic("deadly") or room:get("private")
      if not is_barred and not room:get("god_room") and not room.region:get("no_teleport") then
        return world_outcomes.transport(use, target, room)
      end
    end
    text.tell(use.who, "device.inert")
  end,
})

return spells
