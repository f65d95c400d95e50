-- A player, while on a quest.
local quests = require("quests")

---@type Logic
local questing = {}

---Calls `act` for each quest whose current step the event may bear on.
---@param self Entity
---@param concerns fun(step: QuestStep): any
---@param act fun(who: Entity, name: string)
local function for_steps(self, concerns, act)
  for _, name in ipairs(quests.active(self)) do
    local step = quests.current_step(self, name)
    if step and concerns(step) then act(self, name) end
  end
end

function questing.Kill(self, event)
  for_steps(self, function(step)
    return step.kill
      and (step.kill == event.template or event.victim and event.victim:is(step.kill))
  end, quests.count_kill)
end

function questing.EnterRoom(self, event)
  if event.who ~= self then return end
  for_steps(self, function(step)
    return step.visit
  end, quests.review)
end

function questing.GetItem(self, event)
  if event.item.holder ~= self then return end
  for_steps(self, function(step)
    local wanted = step.have or step.bring
    return wanted and event.item:is(wanted)
  end, quests.review)
end

questing.GiveItem = questing.GetItem
questing.TakeItem = questing.GetItem
questing.SpawnItem = questing.GetItem

-- A player should read "You take..." before what comes of it.
function questing.MoveItem(self, event)
  if event.data ~= "TakeItem" then questing.GetItem(self, event) end
end

function questing.QuestEdited(self, event)
  quests.review(self, event.quest, event.has_moved)
end

function questing.ModifyAttribute(self, event)
  if event.attribute ~= "flags" then return end
  for_steps(self, function(step)
    return step.flag
  end, quests.review)
end

return questing
