-- Hitting, damage, fleeing, and what a fight earns and costs.
local combat = require("combat")
local credit = require("credit")
local experience = require("experience")
local fights = require("fights")
local levels = require("circle_levels")
local lists = require("lists")
local npcs = require("npcs")
local positions = require("positions")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")
local vitals = require("vitals")
local wounds = require("circle_wounds")

local fighting = {}

local NPC_THACO, BEST_ARMOUR_CLASS, MOST_DAMAGE, FLEE_TRIES, DIRECTIONS = 20, -100, 100, 6, 6

-- stylua: ignore
local ATTACKS = {
  "hit", "sting", "whip", "slash", "bite", "bludgeon", "crush", "pound", "claw", "maul", "thrash",
  "pierce", "blast", "punch", "stab",
}

fighting.declares = {
  ["character, item"] = {
    { "attack", "choice", "The verb for its blows", choices = ATTACKS, default = "hit" },
  },
}

---@param who Entity
---@return boolean
function fighting.is_helpless(who)
  return who:has_logic("fallen") or positions.get(who) == "sleeping"
end

---From 100, for the naked, down to -100.
---@param who Entity
---@return integer
function fighting.armour_class(who)
  local class = 100 - math.floor(10 * stats.get(who, "armour") + 0.5)
  if not fighting.is_helpless(who) then
    class = class + 10 * traits.bonus(who, "dexterity", "armour_class")
  end
  return math.max(BEST_ARMOUR_CLASS, class)
end

---The roll of a d20 that it needs to hit armour class 0.
---@param who Entity
---@return number
function fighting.thaco(who)
  return (who.is_player and traits.by_level(who, "thaco") or NPC_THACO)
    - traits.bonus(who, "strength", "to_hit")
    - stats.get(who, "accuracy")
    - traits.truncate((traits.score(who, "intelligence") - 13) / 1.5)
    - traits.truncate((traits.score(who, "wisdom") - 13) / 1.5)
end

---The verb for its blows.
---@param who Entity
---@return string
function fighting.attack(who)
  local _, weapon = stats.damage(who)
  return (weapon and weapon:get("damage") and weapon or who):effective("attack")
end

world.extend("stats", {
  hit_chance = function(_, who, victim)
    if fighting.is_helpless(victim) then return 100 end
    local needed = fighting.thaco(who) - traits.truncate(fighting.armour_class(victim) / 10)
    return 5 * math.max(1, math.min(19, 21 - needed))
  end,
})

---Each point of damage is worth the victim's level, to an NPC as well.
---@param attacker Entity
---@param victim Entity
---@param damage integer
local function reward(attacker, victim, damage)
  local gain = math.floor(victim:effective("level") * damage)
  if attacker.is_player then return experience.award(attacker, gain, true) end
  if attacker:get("xp", 0) > 0 then attacker:add("xp", gain) end
end

world.extend("combat", {
  damage = function(_, who, victim)
    local roll = world.roll((stats.damage(who))) + stats.get(who, "power")
    local times = wounds.is_mortal(victim) and 3 or fighting.is_helpless(victim) and 2 or 1
    return math.max(1, math.floor(roll + traits.bonus(who, "strength", "damage")) * times)
  end,

  resist = function(original, ...) return math.min(MOST_DAMAGE, original(...)) end,

  hurt = function(original, victim, amount, attacker, kind, is_resisted)
    if not victim.room or not vitals.is_mortal(victim) or amount <= 0 then return true end
    amount = is_resisted and math.floor(amount) or combat.resist(victim, amount, attacker, kind)
    if attacker and attacker ~= victim and attacker.room == victim.room then
      reward(attacker, victim, amount)
      if positions.get(victim) == "sleeping" then positions.set(victim, "standing") end
    end
    if not wounds.fell(victim, amount) then
      return original(victim, amount, attacker, kind, true)
    end
    credit.note(victim, attacker, amount, false)
    return true
  end,

  announce = function(_, who, victim, damage)
    local attack = fighting.attack(who)
    local words = { damage = damage, verb = world.message("circle.verb." .. attack) }
    words.verbs = world.message("circle.verbs." .. attack)
    text.narrate(who, damage and "circle.hit" or "circle.miss", words, victim)
  end,

  -- It tries six directions at random.
  flee_chance = function(original, who)
    if world.get("flee_chance") then return original(who) end
    local blocked = math.max(0, 1 - #npcs.ways_out(who) / DIRECTIONS)
    return 100 * (1 - blocked ^ FLEE_TRIES)
  end,

  flee = function(original, who)
    local foe = fights.opponent(who)
    local fled, reason = original(who)
    if fled and foe and foe.exists and who.is_player then
      local hp, most = vitals.settle(foe)
      local lost = levels.lose(who, math.floor((most - hp) * foe:effective("level")))
      if lost > 0 then text.tell(who, "circle.lost_experience", { xp = lost }) end
    end
    return fled, reason
  end,
})

-- A sleeper takes the first blow lying down.
world.extend("logics/reclining", {
  Attack = function(original, self, event)
    if positions.get(self) ~= "sleeping" then return original(self, event) end
  end,
})

world.extend("credit", {
  worth = function(_, victim, who, share)
    local worth = levels.total(victim) // 3
    if share < 1 then return math.max(1, math.ceil(worth * share)) end
    local lead = math.max(0, math.min(8, victim:effective("level") - who:effective("level")))
    return math.max(1, worth + math.floor(worth * lead / 8))
  end,
})

---@param who Entity
---@param victim Entity
function fighting.judge(who, victim)
  local own = who:effective("alignment")
  who:set("alignment", own + traits.truncate((-victim:effective("alignment") - own) / 16))
end

---@param who Entity
function fighting.pay_for_death(who)
  who:add("deaths", 1)
  local flags = lists.without(who:get({ "circle", "flags" }, {}), "killer")
  flags = lists.without(flags, "thief")
  who:set({ "circle", "flags" }, flags[1] and flags)
  if who.room and who.room:has_logic("deadly") then return end
  local lost = levels.lose(who, levels.total(who) // 2)
  if lost > 0 then text.tell(who, "circle.lost_experience", { xp = lost }) end
end

table.insert(stats.sheets, function(who)
  return {
    { name = world.message("circle.sheet.armour_class"), value = fighting.armour_class(who) },
    { name = world.message("circle.sheet.thaco"), value = math.floor(fighting.thaco(who)) },
  }
end)

return fighting
