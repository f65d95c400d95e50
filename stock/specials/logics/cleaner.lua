-- An NPC that picks up rubbish: what can be taken, and is cheap or is for drinking from.
local lists = require("lists")
local npcs = require("npcs")
local rules = require("dg_rules")

local PACE, CHEAP = 10, 10

return npcs.attentive("Tidy", function() return PACE end, function(self)
  for _, item in ipairs(rules.is_awake(self) and self.room.items or {}) do
    local is_rubbish = item:get("value", 0) <= CHEAP
      or lists.has(lists.of(item:get("kind")), "drink")
    if is_rubbish and world.try({ type = "AttemptGetItem", who = self, item = item }) then
      return
    end
  end
end)
