-- A summoned or charmed NPC, which fights beside its leader until its time is up.
local combat = require("combat")
local fights = require("fights")
local following = require("following")
local npcs = require("npcs")
local roles = require("roles")
local text = require("text")

local function delay() return world.effective("round") end

local servant = npcs.attentive("Serve", delay, function(self)
  local leader = self:get("leader")
  local foe = leader and leader.room == self.room and fights.opponent(leader)
  if foe and foe ~= self and not fights.opponent(self) and combat.check_target(leader, foe) then
    combat.attack(self, foe)
  end
end)

function servant.CanAttack(self, event)
  if event.who == self and event.victim.is_player then
    local leader = self:get("leader")
    if leader then return combat.check_target(leader, event.victim) end
  end
end

function servant.Dismiss(self)
  text.narrate(self, "ability.dismissed")
  fights.leave(self)
  world.raise({ type = "DestroyCharacter", character = self })
end

function servant.Release(self)
  following.stop(self)
  self:cancel("Serve")
  roles.set(self, "servant", false)
end

return servant
