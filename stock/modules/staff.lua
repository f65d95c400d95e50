-- Accounts' levels.
local lists = require("lists")

local staff = {}

local RANKS = { player = 1, builder = 2, moderator = 3, admin = 4 }

---@param who Entity
---@param level Level
---@return boolean
function staff.ranks(who, level)
  return RANKS[who.level] >= RANKS[level]
end

---@param level Level
---@return Entity[]
function staff.online(level)
  return lists.filter(world.list("online"), function(who)
    return staff.ranks(who, level)
  end)
end

return staff
