-- A player, while on a questmaster's quest.
local lists = require("lists")
local questmasters = require("questmasters")
local quests = require("quests")
local rules = require("dg_rules")
local text = require("text")

---@type Logic
local on_quest = {}

---@param who Entity
---@param is_met fun(terms: table): any
local function count_if(who, is_met)
  local key = questmasters.current(who)
  if key and is_met(questmasters.terms[key]) then questmasters.count(who, key) end
end

---@param who Entity
---@param wanted fun(npc: Entity): any
---@return boolean
local function is_any_near(who, wanted)
  return lists.filter(who.room.characters, function(other)
    return not other.is_player and wanted(other)
  end)[1] ~= nil
end

function on_quest.EnterRoom(self, event)
  if event.who ~= self then return end
  count_if(self, function(terms)
    return terms.meet and is_any_near(self, function(npc) return npc:is(terms.meet) end)
  end)
end

function on_quest.Kill(self, event)
  count_if(self, function(terms)
    if not terms.save and not (terms.clear and self.room:is(terms.clear)) then return false end
    return not is_any_near(self, function(npc)
      local is_friend = terms.save and (npc:is(terms.save) or rules.is_charmed(npc))
      return npc ~= event.victim and not is_friend
    end)
  end)
end

---@param who Entity
---@param event Event
---@return boolean
local function is_return(who, event)
  local terms = questmasters.terms[questmasters.current(who)] or {}
  return event.giver == who and terms.to and terms["return"] and event.receiver:is(terms.to)
    and event.item:is(terms["return"])
end

function on_quest.ExpectGift(self, event)
  if is_return(self, event) then return true end
end

function on_quest.GiveItem(self, event)
  if not is_return(self, event) then return end
  world.try({ type = "DestroyItem", item = event.item })
  count_if(self, function() return true end)
end

function on_quest.QuestFinished(self, event)
  if questmasters.terms[event.quest] then questmasters.settle(self, event.quest) end
end

function on_quest.QuestExpired(self)
  local key = questmasters.current(self)
  if not key then return end
  text.tell(self, "questmaster.expired")
  quests.abandon(self, key)
end

return on_quest
