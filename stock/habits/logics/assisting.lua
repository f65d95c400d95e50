-- A player, while `autoassist` is on.
local combat = require("combat")
local fights = require("fights")
local groups = require("groups")
local positions = require("positions")

---@type Logic
local assisting = {}

function assisting.FriendFights(self)
  if not self.room or fights.opponent(self) or positions.get(self) ~= "standing" then return end
  for _, friend in ipairs(groups.present(self)) do
    local foe = fights.opponent(friend)
    if foe and not foe.is_player and self:can_see(foe) and combat.attack(self, foe) then return end
  end
end

return assisting
