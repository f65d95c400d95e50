-- Every player has this logic, so it must handle nothing that happens often.
local details = require("details")
local equipment = require("equipment")
local experience = require("experience")
local quest_edits = require("quest_edits")
local quests = require("quests")
local stats = require("stats")
local vitals = require("vitals")

---@type Logic
local player = {}

---@param self Entity
local function catch_up(self)
  if self:get("quests") then quest_edits.catch_up(self) end
end

player.FilesReloaded = catch_up

function player.Welcome(self)
  catch_up(self)
  if not self:get("hp") then return end
  vitals.settle(self)
  vitals.mend(self)
  experience.settle(self)
end

function player.News(self)
  local news = world.text("news")
  if news then self:tell(news) end
end

function player.Tell(self, event)
  self:set("reply_to", event.who)
end

function player.Look(self, event)
  if not self:has_logic("equipped") then equipment.show(self, event.who) end
  if event.who == self then stats.show_skills(self) end
end

function player.LookFor(self, event)
  local description = details.find(self, event.content)
  if description then
    self:tell(description)
    return true
  end
  -- `l in bag` and `examine in bag` never reach the stock `look`.
  if event.content:match("^in .") then
    world.raise({ type = "Command", who = self, content = "look " .. event.content })
    return true
  end
end

function player.StartQuest(self, event)
  return quests.start(self, event.quest)
end

function player.AdvanceQuest(self, event)
  return quests.advance(self, event.quest)
end

function player.FinishQuest(self, event)
  return quests.finish(self, event.quest)
end

return player
