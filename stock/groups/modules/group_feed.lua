-- Tells clients who is in the player's group, and how they are.
local groups = require("groups")

world.feed("Char.Group", {
  follows = { "group", "members", "hp", "max_hp" },
  get = function(who)
    if not who:get("group") then return nil end
    local members = {}
    for i, member in ipairs(groups.members(who)) do
      members[i] = { name = member.name, hp = member:get("hp"), maxhp = member:get("max_hp") }
    end
    return { members = members }
  end,
})

return {}
