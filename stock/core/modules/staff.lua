-- The staff who are online.
local lists = require("lists")

local staff = {}

---@param level Level
---@return Entity[]
function staff.online(level)
  return lists.filter(world.list("online"), function(who)
    return who:has_level(level)
  end)
end

return staff
