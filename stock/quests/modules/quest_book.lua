-- The quests of data/quests.yaml, checked as they load.
local lists = require("lists")

---@class QuestStep
---@field text string
---@field id? string
---@field visit? string
---@field kill? string
---@field have? string
---@field bring? string
---@field flag? string
---@field count integer

---@class Quest
---@field name string
---@field was? string|string[]
---@field description? string
---@field requires? string|string[]
---@field min_level? integer
---@field steps QuestStep[]
---@field rewards {xp: integer?, items: table<string, integer>?, flags: string|string[]?}
---@field auto_finish? boolean
---@field repeatable? boolean

---@type table<string, Quest>
local book = world.data("quests", {
  "map of table",
  default = {},
  closed = true,
  fields = {
    { "name", "text", "The name that players see. The default is the quest's key" },
    { "description", "text", "The description in the quest log" },
    { "requires", "list of data/quests", "Quests that the player must finish first" },
    { "min_level", "number", "The level needed to start it" },
    { "auto_finish", "boolean", "Whether it finishes by itself when its last step is done" },
    { "repeatable", "boolean", "Whether a player can do it again after finishing it" },
    { "was", "list of text", "Its former keys, after a rename" },
    {
      "steps",
      "list of table",
      "The steps, which the player does in order",
      default = {},
      closed = true,
      fields = {
        { "text", "text", "What the quest log shows for this step", required = true },
        { "visit", "room", "The step is done when the player is in this room" },
        {
          "kill",
          "character template",
          "The step is done when the player or the player's group has killed `count` of "
            .. "these since the step began",
        },
        { "have", "item template", "The step is done when the player carries `count` of these" },
        {
          "bring",
          "item template",
          "Like `have`, but the items are taken from the player when the quest is finished",
        },
        {
          "flag",
          "text",
          "The step is done when the player has this flag, which is the attribute "
            .. "`flags.NAME`",
        },
        { "count", "integer", "How many to kill, have or bring", default = 1, min = 0 },
        { "id", "text", "A word that identifies the step, however you edit it" },
      },
    },
    {
      "rewards",
      "table",
      "What the player gets for finishing the quest",
      default = {},
      closed = true,
      fields = {
        { "xp", "number", "Experience" },
        {
          "items",
          "map of integer",
          "Items, as `TEMPLATE: QUANTITY`",
          keys = "item template",
          min = 0,
        },
        { "flags", "list of text", "Flags to set on the player" },
      },
    },
  },
})

---@param quest string
---@param problem string
local function complain(quest, problem)
  error(("data/quests.yaml: in %q, %s"):format(quest, problem), 0)
end

local is_claimed = {}
for _, key in ipairs(lists.keys(book)) do
  local quest, has_id = book[key], {}
  quest.name = quest.name or key
  for _, step in ipairs(quest.steps) do
    if has_id[step.id] then complain(key, ("two steps have the id %q"):format(step.id)) end
    if step.id then has_id[step.id] = true end
  end
  for _, former in ipairs(lists.of(quest.was)) do
    if book[former] or is_claimed[former] then
      complain(key, ('"was" names %q, which another quest has or claims'):format(former))
    end
    is_claimed[former] = true
  end
end

return book
