-- A player, while they have a pet.
local combat = require("combat")
local fights = require("fights")
local pets = require("pets")

---@type Logic
local pet_owner = { Bye = pets.stow, Welcome = pets.fetch }

function pet_owner.Attack(self, event)
  local foe = event.who == self and event.victim or event.who
  for _, pet in ipairs(pets.of(self)) do
    if pet.room == self.room and pet ~= foe and not fights.opponent(pet) then
      combat.attack(pet, foe)
    end
  end
end

-- Following covers exits. This covers recalling, dying and magic.
function pet_owner.EnterRoom(self, event)
  if event.who ~= self or event.portal or not event.from then return end
  for _, pet in ipairs(pets.of(self)) do
    if pet.room == event.from and pet:get("leader") == self then
      fights.leave(pet)
      world.try({ type = "AttemptTransport", who = pet, room = self.room })
    end
  end
end

return pet_owner
