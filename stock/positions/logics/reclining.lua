-- A character, while it sits, rests or sleeps.
local helpless = require("helpless")
local positions = require("positions")
local text = require("text")

---@param self Entity
---@return boolean?, string?
local function refuse_if_asleep(self)
  if positions.get(self) == "sleeping" then return text.refuse("position.refusal.sleeping") end
end

local reclining = helpless.logic(refuse_if_asleep)

reclining.Start = positions.label
reclining.CanLook = refuse_if_asleep
reclining.CanSay = refuse_if_asleep
reclining.CanEmote = refuse_if_asleep
reclining.CanSocial = reclining.CanEat

function reclining.CanHear(self, event)
  if event.content == "say" or event.content == "emote" then return refuse_if_asleep(self) end
end

function reclining.CanAttack(self, event)
  local position = positions.get(self)
  if event.who ~= self or position == "standing" then return end
  return text.refuse("position.refusal." .. position)
end

reclining.CanLeaveRoom = reclining.CanAttack
reclining.CanFlee = reclining.CanAttack

function reclining.Round(self)
  positions.take(self, "standing")
end

function reclining.Attack(self, event)
  if event.victim == self then reclining.Round(self, event) end
end

function reclining.Death(self)
  positions.set(self, "standing")
end

function reclining.Look(self, event)
  local position = positions.get(self)
  if position == "standing" then return end
  text.tell(event.who, "position.look." .. position, { who = text.the(self) })
end

return reclining
