-- A character or room that sells pets.
local text = require("text")

---@type Logic
local pet_shop = {}

pet_shop.declares = {
  ["character, room"] = {
    { "pets", "list of character template", "The pets that it sells. It never runs out" },
  },
}

function pet_shop.CanAttack(self, event)
  if event.victim == self then return text.refuse_about("attack.cannot", self) end
end

return pet_shop
