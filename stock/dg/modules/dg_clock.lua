-- Random and time triggers. A region's clock runs only while a player is there; an entity with a
-- global trigger has a clock of its own.
local lists = require("lists")
local roles = require("roles")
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
    and state.has_type(entity, "global")
    and (state.has_type(entity, "random") or state.has_type(entity, "time"))
end

---@param entity Entity
---@param action string
function clock.strike(entity, action)
  local hour = action == "TimeTriggers" and rules.time().hour or nil
  for _, trigger in ipairs(state.of_type(entity, hour and "time" or "random")) do
    local is_due = trigger.number == hour or not hour and triggers.by_chance(trigger)
    if is_due and not entity:remaining(state.timer(trigger.vnum)) then
      -- In a task of its own, so that one that spends its budget costs the others nothing.
      entity:after(state.PULSE, { type = "TriggerDue", vnum = trigger.vnum, hour = hour })
      return
    end
  end
end

---@param entity Entity
---@param due Event
function clock.run_due(entity, due)
  triggers.first(entity, due.hour and "time" or "random", { time = due.hour }, function(trigger)
    return trigger.vnum == due.vnum
  end)
end

---Runs a room's reset triggers now if a player is in the region, and otherwise when one comes.
---@param room Entity
function clock.reset(room)
  local region = room.region --[[@as Entity]]
  if not state.has_type(room, "reset") then return end
  if region:remaining("RandomTriggers") or state.has_type(room, "global") then
    room:after(state.PULSE, "ResetTriggers")
  else
    region:set({ "trigger_resets", room.id }, room)
  end
end

---@param region Entity
function clock.wake(region)
  roles.set(region, "trigger_clock", true)
  clock.start(region)
  local owed = region:get("trigger_resets")
  region:set("trigger_resets", nil)
  for _, id in ipairs(lists.keys(owed)) do
    owed[id]:after(state.PULSE, "ResetTriggers")
  end
end

return clock
