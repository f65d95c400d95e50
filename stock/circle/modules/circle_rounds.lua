-- When blows fall. All fights share one beat, and of two foes the one that was struck first
-- strikes first in each round.
local combat = require("combat")
local fighting = require("circle_combat")
local fights = require("fights")
local settings = require("settings")
local traits = require("circle_traits")

local MOMENT = 0.0005

---@param who Entity
local function await_beat(who)
  local round = world.seconds(settings.get("round"))
  who:every(round, "Round", "Round", traits.until_beat(round, MOMENT))
end

---@param who Entity
---@param victim Entity
---@return boolean
local function is_beaten_to_it(who, victim)
  if not who.is_player or fighting.is_helpless(victim) then return false end
  local lead = traits.score(who, "dexterity") - traits.score(victim, "dexterity")
  return lead < 0 or lead == 0 and math.random(2) == 1
end

world.extend("fights", {
  begin = function(original, who, victim)
    local was_idle, victim_was_idle = not fights.opponent(who), not fights.opponent(victim)
    original(who, victim)
    if was_idle then await_beat(who) end
    if victim_was_idle then await_beat(victim) end
    if victim_was_idle then victim:set("strikes_after", nil) end
    if was_idle then who:set("strikes_after", victim) end
  end,
})

world.extend("combat", {
  open = function(_, who, victim, was_idle, victim_was_idle)
    if not was_idle then return end
    if not victim_was_idle or not is_beaten_to_it(who, victim) then return combat.take_turn(who) end
    who:set("strikes_after", nil)
    victim:set("strikes_after", who)
    combat.take_turn(victim)
  end,
})

-- Timers that are due together fire in no useful order.
world.extend("logics/fighting", {
  Round = function(original, self, event)
    local first = self:get("strikes_after")
    if first and first.room == self.room and (first:remaining("Round") or math.huge) < MOMENT then
      await_beat(first)
      first:react({ type = "Round" })
    end
    if self.exists then return original(self, event) end
  end,
})

return {}
