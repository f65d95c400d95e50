local details = require("details")

---@type Logic
local player = {}

function player.LookFor(self, event)
  local description = details.find(self, event.content)
  if description then
    self:tell(description)
    return true
  end
  -- `l in bag` and `examine in bag` never reach the stock `look`.
  if event.content:match("^in .") then
    world.raise({ type = "Command", who = self, content = "look " .. event.content })
    return true
  end
end

return player
