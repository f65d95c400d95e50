-- Whom a mob attacks, and when.
local lists = require("lists")
local npcs = require("npcs")
local positions = require("positions")
local roles = require("roles")
local rules = require("dg_rules")
local traits = require("circle_traits")

local PULSE = 10
local BEAT = 2 -- those that move on the same beat are saved in one write
-- In tbaMUD each exit has 1 chance in 19 at each pulse, and a room has two or three.
local WANDER_EVERY = 75
local TEMPERS = { "aggressive", "hates_good", "hates_evil", "hates_neutral", "memory" }

---@param npc Entity
---@param who Entity
---@return boolean
local function hates(npc, who)
  if npc:get({ "grudges", who.id }) == who:get("deaths", 0) then return true end
  local flags = npc:get({ "circle", "flags" }, {})
  if npc:has_logic("helper") and lists.has(flags, "memory") then return false end
  if lists.has(flags, "wimpy") and rules.is_awake(who) then return false end
  local tempers = lists.filter(TEMPERS, function(flag) return lists.has(flags, flag) end)
  return not tempers[1]
    or lists.has(flags, "aggressive")
    or lists.has(flags, "hates_" .. traits.leaning(who))
end

world.extend("npcs", {
  reaction_time = function() return traits.until_beat(PULSE, 0.5) end,
  is_prey = function(original, npc, who)
    return rules.is_target(who)
      and npc:get("leader") ~= who
      and hates(npc, who)
      and original(npc, who)
  end,
})

world.extend("wanderers", {
  delay = function(_, npc, share)
    return traits.until_beat(BEAT, npcs.about(npc:get("wander_every", WANDER_EVERY)) * share)
  end,
})

-- A grudge lasts until the player dies.
world.extend("fights", {
  begin = function(original, who, victim)
    if who.is_player and not victim.is_player and rules.has_flag(victim, "memory") then
      victim:set({ "grudges", who.id }, who:get("deaths", 0))
      roles.set(victim, "aggressive", true)
    end
    return original(who, victim)
  end,
})

-- A mob gets up to fight, unless it is asleep.
world.extend("combat", {
  attack = function(original, who, victim)
    if not who.is_player and rules.is_awake(who) and positions.get(who) ~= "standing" then
      positions.take(who, "standing")
    end
    return original(who, victim)
  end,
})

return {}
