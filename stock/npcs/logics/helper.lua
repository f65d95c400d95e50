-- An NPC that joins in against players who fight other NPCs.
local combat = require("combat")
local fights = require("fights")
local npcs = require("npcs")

local function delay()
  return npcs.reaction_time()
end

return npcs.attentive("Defend", delay, function(self, players)
  if fights.opponent(self) then return end
  for _, who in ipairs(players) do
    local foe = fights.opponent(who)
    if foe and not foe.is_player and combat.attack(self, who) then return end
  end
end)
