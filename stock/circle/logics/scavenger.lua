-- An NPC that picks up the dearest thing lying about.
local fights = require("fights")
local npcs = require("npcs")

local ODDS_EACH_PULSE, ODDS_IN_PASSING = 11, 2

---@param self Entity
local function scavenge(self)
  if fights.opponent(self) or not self.room then return end
  local best, most = nil, 1
  for _, item in ipairs(self.room.items) do
    local value = item:get("value", 0)
    if value > most and not item:has_logic("fixture") and self:can_see(item) then
      best, most = item, value
    end
  end
  if best then world.try({ type = "AttemptGetItem", who = self, item = best }) end
end

local function delay() return npcs.reaction_time() end

local scavenger = npcs.attentive("Scavenge", delay, function(self)
  if math.random(ODDS_EACH_PULSE) == 1 then scavenge(self) end
end)

local notice = scavenger.EnterRoom

-- With no player in the room it has no timer, so it looks about as it arrives.
function scavenger.EnterRoom(self, event)
  notice(self, event)
  if event.who == self and math.random(ODDS_IN_PASSING) == 1 then scavenge(self) end
end

return scavenger
