-- A player, from `afk` until the next line that they type.
local profiles = require("profiles")

---@type Logic
local away = { Welcome = profiles.come_back }

function away.Input(self, event)
  if not world.fold(event.content):find("^afk") then profiles.come_back(self) end
end

function away.Tell(self, event) profiles.tell_if_away(self, event.who) end

away.Whispered = away.Tell

return away
