local quests = require("quests")
local text = require("text")

---@param who Entity
---@param entry LogEntry
local function show_active(who, entry)
  text.tell(who, "quest_log.active", { quest = entry.name })
  if entry.description then
    text.tell(who, "quest_log.description", { text = entry.description })
  end
  for _, step in ipairs(entry.steps) do
    local key = step.is_done and "step_done" or step.count > 1 and "step_counted" or "step"
    text.tell(who, "quest_log." .. key, { text = step.text, done = step.done, count = step.count })
  end
end

---@param who Entity
local function show_log(who)
  for _, name in ipairs(quests.active(who)) do
    quests.review(who, name)
  end
  local log, done = quests.log(who), {}
  if not log[1] then text.tell(who, "quest_log.none") end
  for _, entry in ipairs(log) do
    if entry.state == "active" then
      show_active(who, entry)
    else
      done[#done + 1] = entry.name
    end
  end
  if done[1] then text.tell(who, "quest_log.done", { list = text.join(done) }) end
end

---@param who Entity
---@param words string
---@return boolean, string?
local function abandon(who, words)
  local names = {}
  for _, entry in ipairs(quests.log(who)) do
    if entry.key == words then return quests.abandon(who, entry.key) end
    if entry.state == "active" then names[entry.key] = entry.name end
  end
  local key = text.meant(words, names)
  if not key then return text.refuse("quest_log.which") end
  return quests.abandon(who, key)
end

---@type Command[]
return {
  { name = "quests", syntax = "", run = show_log },
  {
    name = "quests",
    syntax = "abandon NAME",
    help = world.message("help.quests_abandon"),
    run = function(who, _, call)
      return abandon(who, call[1])
    end,
  },
}
