-- The world's text files: help/*.txt and news.txt.
local text = require("text")

---@type table<string, string>
local topics = {}
for _, name in ipairs(world.topics()) do
  topics[world.fold(name)] = name
end

---@param who Entity
local function list(who)
  local names = world.topics()
  text.tell(who, names[1] and "topics.list" or "topics.none", { list = text.join(names) })
end

---@param who Entity
---@param words string
---@return "pass"?
local function help(who, words)
  words = world.fold(words)
  local topic = topics[words] or topics[words:gsub(" ", "_")] or topics[words:gsub(" ", "-")]
  if not topic then return "pass" end
  who:tell(world.text("help/" .. topic) or "")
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
