local combat = require("combat")
local fights = require("fights")
local lists = require("lists")
local npcs = require("npcs")
local settings = require("settings")

local function delay()
  return settings.get("round")
end

return npcs.attentive("Pounce", delay, function(self, players)
  if fights.opponent(self) then return end
  local victim = world.pick(lists.filter(players, function(who)
    return self:can_see(who)
  end))
  if victim then combat.attack(self, victim) end
end)
