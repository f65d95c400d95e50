local combat = require("combat")
local fights = require("fights")
local lists = require("lists")
local npcs = require("npcs")

local function delay()
  return npcs.reaction_time()
end

return npcs.attentive("Pounce", delay, function(self, players)
  if fights.opponent(self) then return end
  local victim = world.pick(lists.filter(players, function(who)
    return npcs.is_prey(self, who)
  end))
  if victim then combat.attack(self, victim) end
end)
