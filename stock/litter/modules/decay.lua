-- Things on the floor rotting away.
local Deed = require("deed")
local text = require("text")

local decay = {}

decay.declares = {
  room = {
    { "storage", "boolean", "With true, nothing decays in this room" },
  },
  item = {
    { "keep", "boolean", "With true, it never decays as litter" },
  },
}

local BATCH_SIZE = 200

---Destroys it, after moving what it holds to the floor.
---@param item Entity
---@param quantity integer
---@return "done"|"refused"|"unfinished"
function decay.rot(item, quantity)
  local room = item.room
  if not room or item.holder ~= room or room:get("storage") then return "refused" end
  local deed = Deed.new({ item = item }, item)
  if not deed:ask({ type = "CanDecay" }) or item.holder ~= room then return "refused" end

  for i, inner in ipairs(item.items) do
    if i > BATCH_SIZE then return "unfinished" end
    local moved = inner.holder == item and world.try({ type = "MoveItem", item = inner, to = room })
    if moved and moved ~= true and moved.exists then
      Deed.new({ item = moved, quantity = moved.quantity }, moved):send({ type = "Spill" })
    end
  end
  if item.item_count > 0 then return "refused" end
  quantity = math.min(quantity, item.quantity)
  local name = quantity == 1 and text.the(item) or item:counted(quantity)
  room:tell(world.message(quantity == 1 and "decay.one" or "decay.many", { name = name }))
  deed:send({ type = "Decay" })
  if item.exists and item.item_count == 0 then
    world.try({ type = "DestroyItem", item = item, quantity = quantity })
  end
  return "done"
end

return decay
