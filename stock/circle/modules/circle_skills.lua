-- The odds of skills, and their outcomes that the kit `abilities` lacks.
local body = require("body_outcomes")
local burden = require("burden")
local combat = require("combat")
local fighting = require("circle_combat")
local lists = require("lists")
local money = require("money")
local outcomes = require("outcomes")
local roles = require("roles")
local rules = require("dg_rules")
local targets = require("ability_targets")
local text = require("text")
local traits = require("circle_traits")

require("world_outcomes")

local MOST_STOLEN = 1782
local BACKSTAB_LEVELS = { 1, 8, 14, 21, 29 } -- each multiplies it once more

---Reads `coins from baker` or `bread baker`.
---@param words string?
---@return string? what, string? whom
local function parse_theft(words)
  local what, whom = (words or ""):match("^(.-)%s+from%s+(.+)$")
  if what then return what, whom end
  return (words or ""):match("^(%S+)%s+(.+)$")
end

function targets.kinds.pocket(who, words)
  local _, whom = parse_theft(words)
  return whom and who:find(whom, "characters")
end

---@param use Use
---@param victim Entity
---@return Entity? item, boolean is_money
local function loot_of(use, victim)
  local what = parse_theft(use.words) or "coins"
  local item = use.who:match(what, victim.items)[1]
  local is_money = what == "coins" or what == "gold" or item ~= nil and money.is(item)
  return not is_money and item or nil, is_money
end

---What each adds to the skill.
---@type table<string, fun(use: Use, target: Entity): number>
local odds = {}

for _, key in ipairs({ "sneak", "hide", "pick_lock" }) do
  odds[key] = function(use) return traits.bonus(use.who, "dexterity", key) end
end

function odds.kick(_, victim)
  return -2 * (10 - traits.truncate(fighting.armour_class(victim) / 10))
end

function odds.bash(_, victim) return rules.has_flag(victim, "no_bash") and -math.huge or 0 end

function odds.backstab(_, victim)
  if fighting.is_helpless(victim) then return math.huge end
  return rules.has_flag(victim, "aware") and -math.huge or 0
end

function odds.whirlwind() return math.huge end

function odds.steal(use, victim)
  if victim:has_logic("shop") then return -math.huge end
  if victim:has_logic("fallen") then return math.huge end
  local item = loot_of(use, victim)
  return traits.bonus(use.who, "dexterity", "steal")
    + (fighting.is_helpless(victim) and 50 or 0)
    - (item and item:effective("weight") or 0)
end

world.extend("abilities", {
  -- What a player types too soon waits its turn.
  use = function(original, who, key, aim)
    local lag = who.is_player and who:remaining("ability lag")
    if not lag then return original(who, key, aim) end
    who:after(lag + 0.1, { type = "UseHeldAbility", ability = key, aim = aim }, "held ability")
    return true
  end,
  chance = function(original, use)
    return original(use) + (odds[use.key] and odds[use.key](use, use.targets[1]) or 0)
  end,
})

outcomes.define({
  declares = { "stab", "boolean" },
  on = "character",
  check = function(use)
    if fighting.attack(use.who) ~= "pierce" then return text.refuse("circle.needs_point") end
  end,
  run = function(use, victim)
    if math.random(100) > combat.hit_chance(use.who, victim) then
      return combat.announce(use.who, victim)
    end
    local times = 1 + #lists.filter(BACKSTAB_LEVELS, function(level) return use.level >= level end)
    body.harm(use, victim, times * combat.damage(use.who, victim))
  end,
})

outcomes.define({
  declares = { "bandage", "boolean" },
  on = "character",
  check = function(_, patient)
    if patient:get("wounds", 0) == 0 then
      return text.refuse_about("circle.not_bleeding", patient)
    end
  end,
  run = function(_, patient) patient:set("wounds", 0) end,
})

outcomes.define({
  declares = { "pilfer", "boolean" },
  on = "character",
  check = function(use, victim)
    local item, is_money = loot_of(use, victim)
    if is_money then return end
    if not item then return text.refuse("ability.stole_nothing") end
    if item:has_logic("worn") and not victim:has_logic("fallen") then
      return text.refuse_about("circle.in_use", item)
    end
    return burden.check(use.who, item, item.quantity)
  end,
  run = function(use, victim)
    local item = loot_of(use, victim)
    if not item then
      local coins = math.min(MOST_STOLEN, money.held(victim) * math.random(10) // 100)
      return outcomes.kinds.steal.run(use, victim, coins)
    end
    text.tell(use.who, "ability.stole", { money = item:counted() })
    world.raise({ type = "MoveItem", item = item, to = use.who })
  end,
})

outcomes.define({
  declares = { "whirl", "boolean" },
  run = function(_, who) roles.set(who, "whirling", true) end,
})

world.extend("world_outcomes", {
  has_trail = function(original, exit) return not exit.to:get("no_track") and original(exit) end,
})

return {}
