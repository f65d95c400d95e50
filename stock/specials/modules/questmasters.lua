-- The terms on which questmasters give out the quests of data/quests.yaml, one at a time.
local book = require("quest_book")
local items = require("items")
local lists = require("lists")
local quests = require("quests")
local roles = require("roles")
local rules = require("dg_rules")
local text = require("text")

local questmasters = {}

---@type table<string, table>
local terms = world.data("quest_terms", {
  "map of table",
  default = {},
  keys = "data/quests",
  closed = true,
  fields = {
    { "number", "integer", "Its number in DG scripts", required = true },
    { "master", "character template", "Who gives it out" },
    { "needs", "item template", "What a player must carry to start it" },
    { "max_level", "integer", "The highest level that may start it" },
    { "hours", "integer", "How many hours of the game it may take" },
    { "points", "integer", "The quest points that finishing it earns" },
    { "penalty", "integer", "Those that leaving it costs" },
    { "next", "data/quests", "The quest that starts when it is finished" },
    { "meet", "character template", "It is done on entering a room with this character" },
    { "save", "character template", "It is done when a kill leaves no other NPC in the room" },
    { "clear", "room", "It is done when a kill leaves no NPC in this room" },
    { "return", "item template", "It is done when this is given to `to`" },
    { "to", "character template", "Who takes what is returned" },
    { "count", "integer", "How often one of those four must happen", default = 1 },
    { "done", "text", "What the player is told on finishing it" },
    { "abandoned", "text", "What the player is told on leaving it" },
  },
})
questmasters.terms = terms

local POINTS = { "circle", "quest_points" }

---@param who Entity
---@return string?
function questmasters.current(who)
  return lists.filter(quests.active(who), function(key) return terms[key] end)[1]
end

---@param who Entity
---@return Entity? master
---@return string[] keys In the order of their numbers
function questmasters.offers(who)
  for _, master in ipairs(who.room.characters) do
    local keys = lists.filter(lists.keys(terms), function(key)
      return terms[key].master and master:is(terms[key].master)
    end)
    table.sort(keys, function(a, b) return terms[a].number < terms[b].number end)
    if keys[1] and who:can_see(master) then return master, keys end
  end
  return nil, {}
end

---@param who Entity
---@param key string
---@return boolean, string?
local function begin(who, key)
  roles.set(who, "on_quest", true)
  who:set({ "circle", "quest" }, terms[key].number)
  who:set({ "circle", "quest_count" }, nil)
  if terms[key].hours then who:after(terms[key].hours * rules.HOUR, "QuestExpired", "quest") end
  local started, reason = quests.start(who, key)
  if not started then world.refuse(reason or "") end
  if questmasters.current(who) == key then who:tell(book[key].description or "") end
  return true
end

---@param who Entity
local function release(who)
  who:cancel("quest")
  who:set({ "circle", "quest" }, nil)
  roles.set(who, "on_quest", false)
end

---@param who Entity
---@param key string
---@return boolean, string?
function questmasters.join(who, key)
  local quest = terms[key]
  if questmasters.current(who) then return text.refuse("questmaster.busy") end
  if who:effective("level") > (quest.max_level or math.huge) then
    return text.refuse("questmaster.too_late")
  end
  if quest.needs and not items.has(who, quest.needs) then
    local item = world.find("item template", quest.needs)
    return text.refuse("questmaster.needs", { item = item })
  end
  return begin(who, key)
end

---@param who Entity
---@param key string
function questmasters.settle(who, key)
  local quest = terms[key]
  release(who)
  who:tell(quest.done or "")
  who:add(POINTS, quest.points or 0)
  text.tell(who, "questmaster.points", { count = quest.points or 0 })
  if not book[key].repeatable then
    local done = who:get({ "circle", "quests" }, {})
    done[#done + 1] = quest.number
    who:set({ "circle", "quests" }, done)
  end
  if terms[quest.next] and quest.next ~= key then pcall(begin, who, quest.next) end
end

world.extend("quests", {
  abandon = function(original, who, key)
    local left, reason = original(who, key)
    if left and terms[key] then
      local penalty = who:remaining("quest") ~= nil or not terms[key].hours
      release(who)
      who:tell(terms[key].abandoned or "")
      if penalty and terms[key].penalty then
        who:add(POINTS, -terms[key].penalty)
        text.tell(who, "questmaster.penalty", { count = terms[key].penalty })
      end
    end
    return left, reason
  end,
})

---Counts one deed towards a goal that stock's quests lack.
---@param who Entity
---@param key string
function questmasters.count(who, key)
  who:add({ "circle", "quest_count" }, 1)
  if who:get({ "circle", "quest_count" }) >= (terms[key].count or 1) then
    quests.advance(who, key)
  end
end

return questmasters
