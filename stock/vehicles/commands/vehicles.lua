local vehicles = require("vehicles")

---@param who Entity
---@param thing Entity
---@return boolean
local function has_inside(who, thing)
  return thing.holder == who.room and (thing.inside or thing:get("inside")) ~= nil
end

---@type Command[]
return {
  {
    name = "enter",
    aliases = { "board" },
    syntax = "THING",
    example = "enter cart",
    acts_on = { THING = { "items", "characters", "carried", applies = has_inside } },
    run = function(who)
      local thing, reason = who:choose("THING")
      if not thing then return false, reason end
      return vehicles.enter(who, thing)
    end,
  },
  {
    name = "leave",
    aliases = { "disembark" },
    run = function(who)
      return vehicles.leave(who)
    end,
  },
}
