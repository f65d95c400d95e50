-- Random and time triggers. A region's clock runs only while a player is there; an entity with a
-- global trigger has a clock of its own.
local rules = require("dg_rules")
local state = require("dg_state")
local triggers = require("triggers")

local clock = {}

local RANDOM_EVERY = 13

---@param owner Entity
function clock.start(owner)
  if owner:remaining("RandomTriggers") then return end
  owner:every(RANDOM_EVERY, "RandomTriggers")
  owner:every(rules.HOUR, "TimeTriggers", nil, rules.HOUR * (1.01 - rules.time().fraction))
end

---@param owner Entity
function clock.stop(owner)
  owner:cancel("RandomTriggers")
  owner:cancel("TimeTriggers")
end

---@param entity Entity
---@return boolean
function clock.has_own(entity)
  return entity.kind ~= "item"
    and state.of_type(entity, "global")[1] ~= nil
    and (state.of_type(entity, "random")[1] or state.of_type(entity, "time")[1]) ~= nil
end

---@param entity Entity
---@param action string
function clock.strike(entity, action)
  if action == "RandomTriggers" then
    triggers.first(entity, "random")
    return
  end
  local hour = rules.time().hour
  triggers.first(entity, "time", { time = hour }, function(trigger) return trigger.number == hour end)
end

return clock
