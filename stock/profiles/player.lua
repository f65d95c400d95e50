local profiles = require("profiles")

---@type Logic
local player = {}

function player.Look(self, event)
  if event.who:name_of(self) ~= self.name then return end -- a disguise
  if profiles.words(self, "own_title", event.who) then
    event.who:tell(profiles.heading(self, event.who))
  end
  local description = profiles.words(self, "own_description", event.who)
  if description then event.who:tell(description) end
  profiles.tell_if_away(self, event.who)
end

function player.Bye(self) self:set("last_seen_at", world.real_time()) end

function player.SelfDescribed(self, event)
  local saved, reason = profiles.describe(self, event.content:find("%S") and event.content or nil)
  if not saved then return false, reason end
end

return player
