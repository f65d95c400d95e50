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
    { "name", "text", "Its key unless set" },
    { "description", "text", "Shown in the log" },
    { "requires", "list of data/quests", "Quests that must be done first" },
    { "min_level", "number", "The level needed to start it" },
    { "auto_finish", "boolean", "Whether it finishes with its last step" },
    { "repeatable", "boolean", "Whether it can be started again" },
    { "was", "list of text", "Its former keys" },
    {
      "steps",
      "list of table",
      "Done in order",
      default = {},
      closed = true,
      fields = {
        { "text", "text", "What the log says", required = true },
        { "visit", "room", "Done when the player is there" },
        {
          "kill",
          "character template",
          "Done when they or their group have killed `count`, since the step began",
        },
        { "have", "item template", "Done when they carry `count`" },
        { "bring", "item template", "The same, and they are taken when the quest is finished" },
        { "flag", "text", "Done when they have the attribute `flags.NAME`" },
        { "count", "integer", "How many", default = 1, min = 0 },
        { "id", "text", "What it is known by through any edit" },
      },
    },
    {
      "rewards",
      "table",
      "Given when it is finished",
      default = {},
      closed = true,
      fields = {
        { "xp", "number", "Experience" },
        { "items", "map of integer", "Quantities, by template", keys = "item template", min = 0 },
        { "flags", "list of text", "Set under `flags`" },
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
