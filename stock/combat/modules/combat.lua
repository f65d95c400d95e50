-- Attacking, striking and fleeing.
local Deed = require("deed")
local credit = require("credit")
local death = require("death")
local fights = require("fights")
local npcs = require("npcs")
local settings = require("settings")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

local DAMAGE = { "damage" }

local combat = {}

combat.declares = {
  character = {
    { "wimpy", "number", "It tries to flee when its `hp` is below this" },
  },
  ["room, region"] = {
    { "pvp", "boolean", "Overrides the world's `pvp` here. A room's value overrides its region's" },
  },
}

---@param room Entity
---@return boolean
local function allows_pvp(room)
  for _, place in ipairs({ room, room.region }) do
    local allows = place:effective("pvp")
    if allows ~= nil then return allows end
  end
  return settings.get("pvp")
end

---@param who Entity
---@param victim Entity
---@return boolean
local function are_together(who, victim)
  return who.room ~= nil and who.room == victim.room
end

---@param who Entity
---@param victim Entity
---@return boolean, string?
function combat.check_target(who, victim)
  if not are_together(who, victim) then return text.refuse("nobody_here") end
  if who == victim then return text.refuse("attack.self") end
  if not vitals.is_mortal(victim) then return text.refuse_about("attack.cannot", victim) end
  if who.is_player and victim.is_player and not allows_pvp(who.room) then
    return text.refuse("attack.player")
  end
  return true
end

---What is left of some damage once the victim has been asked `CanHurt`.
---@param victim Entity
---@param amount number
---@param attacker? Entity
---@param kind? string
---@return integer
function combat.resist(victim, amount, attacker, kind)
  local deed = Deed.new({ victim = victim, who = attacker, damage = amount, kind = kind }, victim)
  return deed:ask({ type = "CanHurt", adjustable = DAMAGE }) and deed:amount("damage") or 0
end

---Takes hit points, and with the last of them the life.
---@param victim Entity
---@param amount integer
---@param attacker? Entity
---@param kind? string Such as "fire", for `CanHurt`
---@param is_resisted? boolean Whether `amount` comes from `combat.resist`
---@return true
function combat.hurt(victim, amount, attacker, kind, is_resisted)
  if not is_resisted and amount > 0 and victim.room then
    amount = combat.resist(victim, amount, attacker, kind)
  end
  if not victim.room or not vitals.is_mortal(victim) or amount <= 0 then return true end
  local before, most = vitals.settle(victim)
  local hp = math.max(0, before - math.floor(amount))
  if hp < before then credit.note(victim, attacker, before - hp, before >= most) end
  victim:set("hp", hp)
  if hp == 0 then death.kill(victim, attacker) end
  vitals.mend(victim)
  return true
end

---@param who Entity
---@param victim Entity
---@return number per_cent
function combat.hit_chance(who, victim)
  return stats.hit_chance(who, victim)
end

---Rolls what a blow that hits takes away.
---@param who Entity
---@param _victim Entity
---@param _weapon? Entity
---@return number
function combat.damage(who, _victim, _weapon)
  return math.max(1, math.floor(world.roll((stats.damage(who))) + stats.get(who, "power")))
end

---Shows a blow to those in the room.
---@param who Entity
---@param victim Entity
---@param damage? integer Nil for a miss
---@param _weapon? Entity
function combat.announce(who, victim, damage, _weapon)
  text.narrate(who, damage and "hit" or "miss", { damage = damage }, victim)
end

---One blow.
---@param who Entity
---@param victim Entity
function combat.strike(who, victim)
  if not who:query({ type = "CanStrike", who = who, victim = victim }) then return end
  if not are_together(who, victim) then return end
  local _, weapon = stats.damage(who)
  if math.random(100) > combat.hit_chance(who, victim) then
    return combat.announce(who, victim, nil, weapon)
  end
  local fields = { who = who, victim = victim, weapon = weapon }
  fields.damage = combat.damage(who, victim, weapon)
  local deed = Deed.new(fields, weapon, victim, who)
  local lands, reason = deed:ask({ type = "CanHit", adjustable = DAMAGE })
  if not lands then return who:tell(reason or "") end
  fields.damage = combat.resist(victim, deed:amount("damage"), who, "blow")
  if not are_together(who, victim) then return end
  local damage = fields.damage
  combat.announce(who, victim, damage, weapon)
  deed:send({ type = "Hit" })
  combat.hurt(victim, damage, who, "blow", true)
end

---@param _who Entity
---@return number per_cent
function combat.flee_chance(_who)
  return settings.get("flee_chance")
end

---Its turn in a fight.
---@param who Entity
function combat.take_turn(who)
  local victim = fights.opponent(who)
  if not victim then return fights.leave(who) end
  who:set("target", victim)
  local wimpy = who:effective("wimpy")
  if wimpy and vitals.settle(who) < wimpy then
    local has_fled, why = combat.flee(who)
    if has_fled then return end
    if why then text.tell(who, "flee.tries", { reason = why }) end
  end
  if are_together(who, victim) then combat.strike(who, victim) end
end

---The first blows. Only those who were idle strike at once, so that changing targets gains none.
---@param who Entity
---@param victim Entity
---@param was_idle boolean
---@param victim_was_idle boolean
function combat.open(who, victim, was_idle, victim_was_idle)
  if was_idle then combat.take_turn(who) end
  if victim_was_idle then combat.take_turn(victim) end
end

---@param who Entity
---@param victim Entity
---@return boolean, string?
function combat.attack(who, victim)
  local deed = Deed.new({ who = who, victim = victim }, victim, who)
  local allowed, reason = deed:permits({ type = "CanAttack" }, function()
    if fights.opponent(who) == victim then return text.refuse_about("attack.already", victim) end
    return combat.check_target(who, victim)
  end)
  if not allowed then return false, reason end

  local was_idle, victim_was_idle = not fights.opponent(who), not fights.opponent(victim)
  text.narrate(who, "attack", nil, victim)
  fights.begin(who, victim)
  deed:send({ type = "Attack" })
  combat.open(who, victim, was_idle, victim_was_idle)
  return true
end

---@param who Entity
---@param exit Exit
local function run_away(who, exit)
  fights.leave(who)
  text.narrate(who, "flee", { direction = exit.direction })
  world.raise({ type = "AttemptEnterPortal", who = who, direction = exit.direction })
end

---@param who Entity
---@return boolean, string?
function combat.flee(who)
  local deed = Deed.new({ who = who }, who)
  local allowed, reason = deed:permits({ type = "CanFlee" }, function()
    if not fights.opponent(who) then return text.refuse("flee.not_fighting") end
    if who:remaining("Recover") then return text.refuse("flee.too_soon") end
    return true
  end)
  if not allowed then return false, reason end

  who:after(settings.get("round"), "Recover")
  local exit = world.pick(npcs.ways_out(who))
  if not exit then return text.refuse("flee.cornered") end
  if math.random(100) > combat.flee_chance(who) then return text.refuse("flee.fails") end
  -- If the way is barred, pcall puts it back in the fight.
  local escaped, why = pcall(run_away, who, exit)
  if not escaped then return false, why end
  return deed:send({ type = "Flee" })
end

return combat
