-- Fights one bout over and over, and compares the results with those of tbaMUD's fight code.
local combat = require("combat")
local equipment = require("equipment")

local duellist = {}

function duellist.CanGainExperience() return false end

local function report(self, bout, count)
  local won, seconds = 100 * self:get("won", 0) / count, self:get("seconds") / count
  local is_near = math.abs(won / bout.won - 1) < 0.1 and math.abs(seconds / bout.seconds - 1) < 0.1
  self:tell(("Won %.1f%% in %.2f s: %s"):format(won, seconds, is_near and "alike" or "different"))
end

function duellist.Duel(self)
  local bout, count = world.data("bouts")[self:get("bout")], self:get("fought", 0)
  if count == self:get("bouts") then return report(self, bout, count) end
  world.raise({ type = "MoveCharacter", who = self, room = "ford/sky_104" })
  for _, other in ipairs(self.room.characters) do
    if other ~= self then world.raise({ type = "DestroyCharacter", character = other }) end
  end
  for name, value in pairs(bout.player) do
    self:set(name, value)
  end
  self:set("max_hp", bout.player.hp)
  self:set("extra_strength", nil)
  self:set("corpse", false)
  self:set("circle", nil) -- neither hungry nor thirsty
  if bout.weapon and not equipment.worn(self)[1] then
    local spawn = { type = "SpawnItem", template = "dagger_101", to = self }
    spawn.attributes = { damage = bout.weapon }
    equipment.force(self, world.raise(spawn))
  end
  local spawn = { type = "SpawnCharacter", template = "double_10", room = self.room }
  spawn.attributes = bout.mob
  self:set("began", world.time())
  combat.attack(self, world.raise(spawn))
end

function duellist.Death(self)
  self:add("fought", 1)
  self:add("seconds", world.time() - self:get("began"))
  self:after(1, "Duel")
end

function duellist.Kill(self)
  self:add("won", 1)
  duellist.Death(self)
end

return duellist
