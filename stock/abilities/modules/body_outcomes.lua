-- Outcomes that harm, heal and affect.
local amounts = require("amounts")
local book = require("ability_book")
local combat = require("combat")
local effects = require("effects")
local fights = require("fights")
local lists = require("lists")
local outcomes = require("outcomes")
local positions = require("positions")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

local body = {}

---Shows the harm that an ability is about to do.
---@param use Use
---@param target Entity
---@param damage integer
function body.announce(use, target, damage)
  local words = { ability = book.name(use.key), damage = damage }
  if target == use.who then return text.tell(target, "ability.harm.self", words) end
  text.narrate(use.who, "ability.harm", words, target)
end

---Deals an ability's damage, or half of it after a saving throw.
---@param use Use
---@param target Entity
---@param damage number
---@return integer dealt
function body.harm(use, target, damage)
  if not vitals.is_mortal(target) then return 0 end
  local attacker, kind = target ~= use.who and use.who or nil, use.ability.kind
  local dealt = combat.resist(target, use.saved and damage / 2 or damage, attacker, kind)
  if dealt > 0 then effects.disturb(target, "harm") end
  body.announce(use, target, dealt)
  combat.hurt(target, dealt, attacker, kind, true)
  return dealt
end

---@param who Entity
---@param pool string
---@param amount integer
local function restore(who, pool, amount)
  local gained = vitals.restore(who, pool, amount)
  if gained > 0 then text.tell(who, "restored." .. pool, { amount = gained }) end
end

outcomes.define({
  declares = amounts.field("damage"),
  on = "character",
  halves = true,
  run = function(use, target, amount)
    body.harm(use, target, amounts.roll(amount, use.who, use.level))
  end,
})

outcomes.define({
  declares = amounts.field("drain"),
  on = "character",
  halves = true,
  run = function(use, target, amount)
    restore(use.who, "hp", body.harm(use, target, amounts.roll(amount, use.who, use.level)))
  end,
})

outcomes.define({
  declares = amounts.field("strike", nil, "number"),
  on = "character",
  halves = true,
  run = function(use, target, times)
    local _, weapon = stats.damage(use.who)
    local blow = combat.damage(use.who, target, weapon)
    body.harm(use, target, blow * amounts.exact(times, use.who, use.level))
  end,
})

outcomes.define({
  declares = amounts.pools("restore", ""),
  on = "character",
  run = function(use, target, pools)
    for _, pool in ipairs(lists.keys(pools)) do
      restore(target, pool, amounts.roll(pools[pool], use.who, use.level))
    end
  end,
})

outcomes.define({
  declares = {
    "effect",
    "data/effects or table",
    closed = true,
    fields = {
      { "name", "data/effects", required = true },
      amounts.field("duration", nil, "time"),
      amounts.field("strength", nil, "number"),
    },
  },
  run = function(use, target, effect)
    if type(effect) ~= "table" then effect = { name = effect } end
    local duration = effect.duration
    if type(duration) == "table" then
      duration = math.max(1, amounts.roll(duration, use.who, use.level))
    end
    local took, reason = effects.apply(target, effect.name, duration, {
      strength = effect.strength and amounts.exact(effect.strength, use.who, use.level),
      by = target ~= use.who and use.who or nil,
    })
    if not took and reason then use.who:tell(reason) end
  end,
})

outcomes.define({
  declares = { "cure", "list of data/effects" },
  run = function(_, target, names)
    for _, name in ipairs(lists.of(names)) do
      effects.remove(target, name)
    end
  end,
})

outcomes.define({
  declares = { "position", "choice", choices = positions.all },
  on = "character",
  run = function(_, target, position)
    positions.set(target, position)
  end,
})

outcomes.define({
  declares = { "calm", "boolean" },
  on = "character",
  run = function(_, target)
    fights.leave(target)
  end,
})

outcomes.define({
  declares = { "rescue", "boolean" },
  on = "character",
  check = function(use, target)
    local foe = fights.opponent(target)
    if target == use.who or foe == use.who then return text.refuse("ability.someone_else") end
    if not foe then return text.refuse_about("assist.idle", target) end
    return combat.check_target(use.who, foe)
  end,
  run = function(use, target)
    for _, foe in ipairs(target.room.characters) do
      if fights.opponent(foe) == target and combat.check_target(use.who, foe) then
        fights.begin(foe, use.who)
      end
    end
  end,
})

return body
