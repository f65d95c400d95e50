local death = require("death")

---@type Logic
local deadly = {}

function deadly.EnterRoom(self, event)
  if event.who.is_player then death.kill(event.who, nil, true) end
end

return deadly
