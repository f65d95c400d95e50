-- Takes a group to its own copy of regions/hulk.yaml, which goes away once they have all left.
local groups = require("groups")

---@param who Entity
---@return Entity
local function hulk_for(who)
  for _, member in ipairs(groups.members(who)) do
    local hulk = member:get("hulk")
    if hulk and hulk.exists then return hulk end
  end
  local attributes = { way_out = who.room }
  local hulk = world.raise { type = "SpawnRegion", like = "hulk", attributes = attributes }
  ---@cast hulk Entity
  world.raise { type = "AddLogic", entity = hulk, logic = "temporary" }
  return hulk
end

---@type Command
return {
  granted = true,
  syntax = "",
  help = "Row out to the hulk, with those of your group who are here.",
  run = function(who)
    local hulk = hulk_for(who)
    for _, member in ipairs(groups.present(who)) do
      member:set("hulk", hulk)
      member:tell(world.message("own.row"))
      world.try { type = "AttemptTransport", who = member, room = hulk:copy_of("hulk/deck") }
    end
  end,
}
