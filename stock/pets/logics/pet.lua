-- An NPC that a player owns.
local contact = require("contact")
local orders = require("orders")
local pets = require("pets")
local text = require("text")

---@type Logic
local pet = {}

function pet.CanAttack(_, event)
  return orders.check_attack(event.who, event.victim)
end

-- Only from those who could give to its master.
function pet.CanReceiveItem(self, event)
  local master = self:get("master")
  if master then return contact.allows(event.giver, master, "deed") end
end

function pet.Death(self, event)
  local master = self:get("master")
  if event.victim ~= self or not master then return end
  if event.corpse then event.corpse:set("owner", master) end
  if master.room ~= self.room then text.tell(master, "pets.died", { pet = self.name }) end
end

-- A crash leaves pets behind. They go when somebody next comes by.
function pet.EnterRoom(self, event)
  local master = self:get("master")
  if not event.who.is_player or master and master.online then return end
  if master then return pets.stow(master) end
  world.raise({ type = "DestroyCharacter", character = self })
end

return pet
