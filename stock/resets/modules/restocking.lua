-- At a reset, spawns whose templates have limits in the region make more, up to those limits.
local resets = require("resets")

local restocking = {}

local MOST_AT_ONCE = 300 -- so that one task is enough; the rest wait for the next reset

---@class Order
---@field room Entity
---@field spawn Spawn
---@field missing integer How many fewer the room has than it should
---@field extra integer How many it may make besides

---@param region Entity
---@return Order[]
local function orders_of(region)
  local orders = {}
  for _, room in ipairs(region.rooms) do
    local here ---@type table<Entity|false, integer>?
    for _, spawn in ipairs(room.spawns) do
      local template = spawn.template
      if not spawn.respawn and (resets.allowance(region, template) or 0) > 0 then
        if not here then
          here = {}
          for _, things in ipairs({ room.characters, room.items }) do
            for _, thing in ipairs(things) do
              here[thing.template or false] = (here[thing.template or false] or 0) + 1
            end
          end
        end
        local wanted = template.stackable and 1 or spawn.quantity or 1
        local present = math.min(wanted, here[template] or 0)
        here[template] = (here[template] or 0) - present
        local extra = template.kind == "character template" and present or 0
        orders[#orders + 1] =
          { room = room, spawn = spawn, missing = wanted - present, extra = extra }
      end
    end
  end
  return orders
end

---Empty places come first, so that a guard who has died returns to his own post.
---@param region Entity
function restocking.region(region)
  if not region:get("character_limits") and not region:get("item_limits") then return end
  local orders, left = orders_of(region), MOST_AT_ONCE
  for _, need in ipairs({ "missing", "extra" }) do
    for _, order in ipairs(orders) do
      local allowed = order[need] > 0 and resets.allowance(region, order.spawn.template) or 0
      for _ = 1, math.min(order[need], allowed, left) do
        resets.make(order.room, order.spawn)
        left = left - 1
      end
    end
  end
end

return restocking
