-- An NPC that guards an exit only while it is at its post.
local rules = require("dg_rules")

---@type Logic
local sentry = {}

sentry.declares = {
  character = {
    { "post", "integer", "The number of the room where it stands guard" },
    { "post_guards", "text", "The direction that it guards there" },
  },
}

function sentry.Start(self)
  local room = self.room --[[@as Entity?]]
  local is_posted = room and rules.vnum(room) == self:get("post")
  self:set("guards", is_posted and { self:get("post_guards") } or nil)
end

function sentry.EnterRoom(self, event)
  if event.who == self then sentry.Start(self, event) end
end

return sentry
