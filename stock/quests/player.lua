local deliveries = require("deliveries")
local quest_edits = require("quest_edits")
local quests = require("quests")

---@type Logic
local player = {}

---@param self Entity
local function catch_up(self)
  if self:get("quests") then quest_edits.catch_up(self) end
end

player.FilesReloaded = catch_up
player.Welcome = catch_up

function player.StartQuest(self, event)
  return quests.start(self, event.quest)
end

function player.AdvanceQuest(self, event)
  return quests.advance(self, event.quest)
end

function player.FinishQuest(self, event)
  return quests.finish(self, event.quest)
end

function player.Deliver(self, event)
  if deliveries.make(self, event.receiver, event.item) then return true end
end

return player
