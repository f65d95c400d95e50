-- A character, while it has followers.
local following = require("following")

---@type Logic
local leading = {}

function leading.EnterRoom(self, event)
  if event.who == self and event.portal and event.data ~= "following" then
    following.bring_along(self, event)
  end
end

return leading
