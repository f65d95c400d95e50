-- Tells those who have `autoassist` on that a friend's fight has begun.
local groups = require("groups")

local REACTION = 0.5 -- seconds

---@param fighter Entity
local function rally(fighter)
  if not fighter:get("group") then return end
  for _, friend in ipairs(groups.present(fighter)) do
    if friend ~= fighter and friend:has_logic("assisting") then
      friend:after(REACTION, "FriendFights", "autoassist")
    end
  end
end

world.extend("fights", {
  begin = function(original, who, victim)
    original(who, victim)
    rally(who)
    rally(victim)
  end,
})

return {}
