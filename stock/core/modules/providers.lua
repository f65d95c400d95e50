-- A service, such as a bank, may be given by a character, an item or the room itself.
local providers = {}

---Those with this logic that a character can use from where it is.
---@param who Entity
---@param logic string
---@return Entity[]
function providers.near(who, logic)
  local found, room = {}, who.room
  if not room then return found end
  for _, things in ipairs({ room.characters, room.items, who.items }) do
    for _, thing in ipairs(things) do
      if thing:has_logic(logic) and who:can_see(thing) then found[#found + 1] = thing end
    end
  end
  if room:has_logic(logic) then found[#found + 1] = room end
  return found
end

return providers
