local quests = require("quests")

---@type Logic
local quest_giver = {}

quest_giver.declares = {
  ["room, character, item"] = {
    { "quest", "data/quests", "The quest that it starts and finishes" },
  },
}

---@param self Entity
---@param who Entity
local function meet(self, who)
  local name = self:get("quest")
  if who.is_player and name and not quests.finish(who, name) then quests.start(who, name) end
end

function quest_giver.EnterRoom(self, event)
  if self.kind ~= "item" then meet(self, event.who) end
end

function quest_giver.GetItem(self, event)
  if event.item == self then meet(self, event.who) end
end

quest_giver.TakeItem = quest_giver.GetItem

return quest_giver
