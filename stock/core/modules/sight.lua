-- What the server asks before it shows a room, for views of a script's own.
local sight = {}

---Whether a character can make out a room and what is in it.
---@param who Entity
---@param room Entity
---@return boolean, string?
function sight.check(who, room)
  local region = room.region
  for _, party in ipairs({ room, region, who }) do
    for _, condition in ipairs({ "CanLook", "CanSeeAround" }) do
      local asked = { type = condition, who = who, room = room, region = region }
      local allowed, reason = party:query(asked)
      if not allowed then return false, reason end
    end
  end
  return true
end

---Whether a list of exits would show this one.
---@param who Entity
---@param exit Exit
---@return boolean
function sight.notices(who, exit)
  local portal = exit.portal
  local notice = { type = "CanNotice", who = who, entity = portal, direction = exit.direction }
  return who:can_see(portal) and (portal:query(notice))
end

return sight
