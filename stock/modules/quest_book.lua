-- The quests of data/quests.yaml, checked as they load.
local lists = require("lists")

---@class QuestStep
---@field text string
---@field visit? string
---@field kill? string
---@field have? string
---@field bring? string
---@field flag? string
---@field count? integer

---@class Quest
---@field name string
---@field description? string
---@field requires? string|string[]
---@field min_level? integer
---@field steps QuestStep[]
---@field rewards {xp: integer?, items: table<string, integer>?, flags: string|string[]?}
---@field auto_finish? boolean
---@field repeatable? boolean

---@type table<string, Quest>
local book = world.data("quests") or {}

local QUEST_KEYS = "name description requires min_level steps rewards auto_finish repeatable"
local STEP_KEYS = "text visit kill have bring flag count"
local REWARD_KEYS = "xp items flags"

---@param quest string
---@param problem string
local function complain(quest, problem)
  error(("data/quests.yaml: in %q, %s"):format(quest, problem), 0)
end

---@param quest string
---@param part any
---@param known string
local function check_keys(quest, part, known)
  if type(part) ~= "table" then complain(quest, ("%q should have keys: %s"):format(part, known)) end
  for _, key in ipairs(lists.keys(part)) do
    if not (" " .. known .. " "):find(" " .. key .. " ", 1, true) then
      complain(quest, ("%q is not one of: %s"):format(key, known))
    end
  end
end

for _, key in ipairs(lists.keys(book)) do
  local quest = book[key]
  check_keys(key, quest, QUEST_KEYS)
  quest.name, quest.steps, quest.rewards = quest.name or key, quest.steps or {}, quest.rewards or {}
  check_keys(key, quest.rewards, REWARD_KEYS)
  if type(quest.steps) ~= "table" or next(quest.steps) and not quest.steps[1] then
    complain(key, "the steps should be a list")
  end
  for _, step in ipairs(quest.steps) do
    check_keys(key, step, STEP_KEYS)
    if not step.text then complain(key, "a step has no text") end
  end
  for _, required in ipairs(lists.of(quest.requires)) do
    if not book[required] then complain(key, ("there is no quest %q"):format(required)) end
  end
end

return book
