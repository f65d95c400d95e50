-- Handing over what a quest asks for with `give`.
local book = require("quest_book")
local lists = require("lists")
local quests = require("quests")
local speech = require("speech")
local text = require("text")

local deliveries = {}

---@param name string
---@param item Entity
---@return boolean
local function asks_for(name, item)
  for _, step in ipairs(book[name].steps) do
    local wanted = step.bring or step.have
    if wanted and item:is(wanted) then return true end
  end
  return false
end

---Picks the choice that finishes the quest or else the only one that takes the item, so that all
---else which that choice does is done too.
---@param who Entity
---@param npc Entity
---@param name string
---@param item Entity
---@return boolean has_dialog
local function deliver_by_dialog(who, npc, name, item)
  if not speech.open_dialog(who, npc) then return false end
  local conversation, takers = who:conversation(), {}
  for _, choice in ipairs(conversation and conversation.choices or {}) do
    if choice.enabled and choice.finishes == name then return who:answer(choice.id) or true end
    local takes_it = choice.enabled and choice.takes and item:is(choice.takes)
    takers[#takers + 1] = takes_it and choice or nil
  end
  if #takers == 1 then who:answer(takers[1].id) end
  return true
end

---@param who Entity
---@param npc Entity
---@param item Entity
---@return boolean is_dealt_with
function deliveries.make(who, npc, item)
  local has_logic = npc:handles("GiveItem") or npc:handles("CanReceiveItem")
  for _, name in ipairs(quests.active(who)) do
    if not asks_for(name, item) then goto next end
    if npc:has_logic("quest_giver") and npc:get("quest") == name then
      local finished, reason = quests.finish(who, name)
      if finished or not has_logic then
        if reason then who:tell(reason) end
        return true
      end
    elseif not has_logic and npc:get("accepts_gifts") == nil then
      quests.review(who, name)
      if deliver_by_dialog(who, npc, name, item) then
        if item.holder == who and lists.has(quests.active(who), name) then
          text.tell(who, "quest.kept", { item = item })
        end
        return true
      end
    end
    ::next::
  end
  return false
end

return deliveries
