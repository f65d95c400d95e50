-- A region that a player has come to. It gives the time to all in it that have DG triggers.
local clock = require("dg_clock")

---@type Logic
local trigger_clock = {}

---@param holders Entity[]
---@param found Entity[]
---@return boolean has_player
local function gather(holders, found)
  local has_player = false
  for _, holder in ipairs(holders) do
    if holder:has_logic("triggers") and holder:get("triggers") then found[#found + 1] = holder end
    if holder.item_count > 0 then gather(holder.items, found) end
    if holder.is_player or holder.kind == "room" and gather(holder.characters, found) then
      has_player = true
    end
  end
  return has_player
end

function trigger_clock.RandomTriggers(self, event)
  local found = {}
  if not gather(self.rooms --[[@as Entity[] ]], found) then return clock.stop(self) end
  for _, entity in ipairs(found) do
    if not entity:remaining(event.type) then clock.strike(entity, event.type) end
  end
end

trigger_clock.TimeTriggers = trigger_clock.RandomTriggers

return trigger_clock
