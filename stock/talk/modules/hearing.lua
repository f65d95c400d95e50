-- Whom and what a player has chosen not to hear.
local roles = require("roles")

local hearing = {}

---@param who Entity
---@param list "ignored"|"muted" Names by `account_id`, or channels by name
---@param key string|integer
---@param value any Nil to hear it again
function hearing.set(who, list, key, value)
  who:set({ list, key }, value)
  roles.set(who, "ignoring", next(who:get("ignored", {})) or next(who:get("muted", {})))
end

return hearing
