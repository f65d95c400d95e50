-- A character, during a whirlwind.
local combat = require("combat")
local fights = require("fights")
local lists = require("lists")
local roles = require("roles")
local targets = require("ability_targets")
local text = require("text")
local training = require("training")

---@type Logic
local whirling = {}

function whirling.Start(self) self:every(1.5, "Whirl", nil, 3) end

---@param self Entity
---@return Entity?
local function pick_victim(self)
  return world.pick(lists.filter(self.room and self.room.characters or {}, function(other)
    return targets.areas.others(self, other) and targets.check_attack(self, other)
  end))
end

function whirling.Whirl(self)
  for _ = 1, math.random(4) do
    local victim = pick_victim(self)
    if victim and not self:get({ "foes", victim.id }) then fights.begin(self, victim) end
    if victim then combat.strike(self, victim) end
  end
  if not self.exists then return end
  if pick_victim(self) and math.random(101) <= training.skill(self, "whirlwind") then return end
  self:cancel("Whirl")
  roles.set(self, "whirling", false)
  text.tell(self, "circle.stops_spinning")
end

return whirling
