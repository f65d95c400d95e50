-- A player, while in a room with a guard.
local items = require("items")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

---@type Logic
local challenged = {}

---@param who Entity
---@return Entity[]
local function guards_near(who)
  return lists.filter(who.room and who.room.characters or {}, function(other)
    return other ~= who and other:has_logic("guard")
  end)
end

---@param guard Entity
---@param who Entity
---@param direction string
---@return boolean
local function bars(guard, who, direction)
  for _, guarded in ipairs(lists.of(guard:get("guards"))) do
    local exit = guard:exit(guarded)
    if exit and exit.direction == direction then
      return not (guard:get("pass") and items.has(who, tostring(guard:get("pass"))))
    end
  end
  return false
end

function challenged.CanEnterPortal(self, event)
  for _, guard in ipairs(guards_near(self)) do
    if bars(guard, self, event.direction) then
      return false, guard:get("refusal") or world.message("guard.bars", { who = text.the(guard) })
    end
  end
end

function challenged.EnterRoom(self, event)
  if event.who == self then roles.set(self, "challenged", guards_near(self)[1]) end
end

return challenged
