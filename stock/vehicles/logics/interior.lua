-- The region that is a thing's inside.
local vehicles = require("vehicles")

---@type Logic
local interior = {}

function interior.LookFor(_, event)
  for word in world.message("vehicles.out_words"):gmatch("%S+") do
    if word == world.fold(event.content) then return vehicles.look_out(event.who) end
  end
end

return interior
