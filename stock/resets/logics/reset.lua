-- A region that goes back to how the files have it.
local npcs = require("npcs")
local resets = require("resets")
local restocking = require("restocking")

---@type Logic
local reset = {}

reset.declares = {
  region = {
    { "reset", "time", "How often it resets", default = "15m" },
    { "reset_when_empty", "boolean", "Whether a reset that is due waits until no player is there" },
  },
}

local BATCH_SIZE = 100
local LOOK_AGAIN = 10 -- seconds

function reset.Start(self)
  self:every(self:effective("reset"), "BeginReset")
end

function reset.BeginReset(self, event)
  if self:get("reset_when_empty") and npcs.is_peopled(self) then
    self:every(self:effective("reset"), "BeginReset", "BeginReset", LOOK_AGAIN)
    return
  end
  reset.Start(self, event) -- the interval may have been edited
  if self:remaining("ContinueReset") or not self:query({ type = "CanReset", region = self }) then
    return
  end
  resets.restore_marked(self)
  restocking.region(self)
  reset.ContinueReset(self, { type = "ContinueReset", first = 1 })
end

function reset.ContinueReset(self, event)
  local rooms, last = self.rooms, event.first + BATCH_SIZE - 1
  for i = event.first, math.min(last, #rooms) do
    local room = rooms[i]
    for _, exit in ipairs(room.exits) do
      resets.portal(exit.portal)
    end
    resets.room(room)
    room:react({ type = "Reset", region = self })
  end
  if last < #rooms then
    self:after(0.1, { type = "ContinueReset", first = last + 1 }, "ContinueReset")
  else
    self:react({ type = "Reset", region = self })
  end
end

return reset
