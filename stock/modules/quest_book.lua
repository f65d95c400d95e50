-- The quests of data/quests.yaml, checked as they load.

---@class QuestStep
---@field text string
---@field visit? string
---@field kill? string
---@field have? string
---@field bring? string
---@field flag? string
---@field count integer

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

for key, quest in pairs(book) do
  quest.name = quest.name or key
end

return book
