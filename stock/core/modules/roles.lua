-- Logics that an entity has only while it needs them, so that nobody else pays for them.
local roles = {}

---@param entity Entity
---@param logic string
---@param is_needed any
function roles.set(entity, logic, is_needed)
  if not entity.exists or entity:has_logic(logic) == (is_needed and true or false) then return end
  world.try({ type = is_needed and "AddLogic" or "DelLogic", entity = entity, logic = logic })
end

return roles
