-- The world's text files: help/*.txt and news.txt.
local lists = require("lists")
local text = require("text")

---@type table<string, {keywords: string|string[]?, level: Level?}>
local index = world.data("topics", {
  "map of table",
  default = {},
  fields = {
    { "keywords", "list of text", "More words that find it. Players can shorten these" },
    {
      "level",
      "choice",
      "The level needed to read it",
      choices = { "player", "builder", "moderator", "admin" },
    },
  },
})

---@type table<string, string>
local topics = {}
for _, name in ipairs(world.topics()) do
  topics[world.fold(name)] = name
end

---@param who Entity
---@param name string
---@return boolean
local function may_read(who, name)
  local level = index[name] and index[name].level
  return not level or who:has_level(level)
end

---@param who Entity
local function list(who)
  local names = lists.filter(world.topics(), function(name) return may_read(who, name) end)
  text.tell(who, names[1] and "topics.list" or "topics.none", { list = text.join(names) })
end

---The topic with the shortest keyword that starts with the words.
---@param who Entity
---@param words string
---@return string?
local function by_keyword(who, words)
  local best, shortest, start = nil, math.huge, words:gsub("-", " ")
  for name, entry in pairs(index) do
    for _, keyword in ipairs(lists.of(entry.keywords)) do
      local is_better = #keyword < shortest or #keyword == shortest and name < best
      local fits = is_better and world.fold(keyword):gsub("-", " "):find(start, 1, true) == 1
      if fits and may_read(who, name) then
        best, shortest = name, #keyword
      end
    end
  end
  return best
end

---@param who Entity
---@param words string
---@return "pass"?
local function help(who, words)
  words = world.fold(words)
  ---@type string?
  local topic = topics[words] or topics[words:gsub(" ", "_")] or topics[words:gsub(" ", "-")]
  if not topic or not may_read(who, topic) then topic = by_keyword(who, words) end
  local page = topic and world.text("help/" .. topic)
  if not page then return "pass" end
  who:page(page)
end

---@type Command[]
return {
  { name = "help", aliases = { "?" }, syntax = "TOPIC", unlisted = true, run = help },
  { name = "topics", syntax = "", run = list },
  {
    name = "news",
    syntax = "",
    run = function(who)
      who:tell(world.text("news") or world.message("topics.no_news"))
    end,
  },
}
