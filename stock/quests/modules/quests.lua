-- A player's progress, kept in quests.NAME as a Progress.
local Deed = require("deed")
local book = require("quest_book")
local edits = require("quest_edits")
local experience = require("experience")
local history = require("quest_history")
local items = require("items")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local quests = {}

---@class Progress
---@field state "active"|"done"
---@field step? integer
---@field kills? integer
---@field ready? boolean
---@field finished? boolean Whether it ever was
---@field plan? integer[] The steps, as quest_history knows them, that these places are among
---@field later? integer[] The steps to do after this one, if an edit may have changed them
---@field excused? integer[] Steps that were put in behind the player

---@param who Entity
---@param name string
---@return Progress?
local function active_progress(who, name)
  edits.catch_up(who)
  local progress = book[name] and who:get({ "quests", name })
  if not progress or progress.state ~= "active" then return nil end
  progress.step = progress.step or 1
  return progress
end

---@param who Entity
---@return string[]
function quests.active(who)
  edits.catch_up(who)
  local all = who:get("quests", {})
  return lists.filter(lists.keys(all), function(name)
    return book[name] and all[name].state == "active"
  end)
end

---@param who Entity
---@param name string
---@return QuestStep?
function quests.current_step(who, name)
  local progress = active_progress(who, name)
  return progress and book[name].steps[progress.step]
end

---@param step QuestStep
---@return any
local function goal_of(step)
  return step.visit or step.kill or step.have or step.bring or step.flag
end

---How much of the step's `count` is done.
---@param who Entity
---@param step QuestStep
---@param progress Progress
---@return integer
local function tally(who, step, progress)
  if step.kill then return progress.kills or 0 end
  local wanted = step.have or step.bring
  if wanted then return (select(2, items.gather(who, wanted, step.count))) end
  local is_met = step.visit and who.room and who.room:is(step.visit)
    or step.flag and who:get({ "flags", step.flag })
  return is_met and step.count or 0
end

---@param quest Quest
---@param progress Progress
local function leave_step(quest, progress)
  progress.step, progress.kills = edits.owed(progress, #quest.steps)[2] or #quest.steps + 1, nil
  if progress.later then table.remove(progress.later, 1) end
end

---Moves past every step that is done, and stores the result.
---@param who Entity
---@param name string
---@param progress Progress
---@param shown? integer The step that the player knows of
local function proceed(who, name, progress, shown)
  local quest = book[name]
  local step = quest.steps[progress.step]
  while step and tally(who, step, progress) >= step.count do
    leave_step(quest, progress)
    step = quest.steps[progress.step]
  end
  progress.ready = true
  for _, i in ipairs(edits.owed(progress, #quest.steps)) do
    if goal_of(quest.steps[i]) then progress.ready = false end
  end
  who:set({ "quests", name }, progress)
  if progress.step == shown then return end
  if step then
    text.tell(who, "quest.next", { quest = quest.name, step = step.text })
  elseif not (quest.auto_finish and quests.finish(who, name)) then
    text.tell(who, "quest.ready", { quest = quest.name })
  end
end

---Looks again at whether the current step is done.
---@param who Entity
---@param name string
---@param is_news? boolean Whether the player has yet to be told of that step
function quests.review(who, name, is_news)
  local progress = active_progress(who, name)
  if progress then proceed(who, name, progress, not is_news and progress.step or nil) end
end

---@param who Entity
---@param name string
function quests.count_kill(who, name)
  local progress, step = active_progress(who, name), quests.current_step(who, name)
  if not progress or not step then return end
  progress.kills = (progress.kills or 0) + 1
  local counts = { quest = book[name].name, done = progress.kills, count = step.count }
  text.tell(who, "quest.counted", counts)
  proceed(who, name, progress, progress.step)
end

---@param who Entity
---@param name string
---@return boolean
local function has_finished(who, name)
  local progress = who:get({ "quests", name }, {})
  return progress.finished or progress.state == "done"
end

---@param who Entity
---@param name string
---@return boolean, string?
local function check_startable(who, name)
  local quest = book[name]
  if not quest then return text.refuse("quest.unknown", { quest = tostring(name) }) end
  if active_progress(who, name) then return text.refuse("quest.already", { quest = quest.name }) end
  if has_finished(who, name) and not quest.repeatable then
    return text.refuse("quest.was_done", { quest = quest.name })
  end
  local is_prepared = who:effective("level") >= (quest.min_level or 0)
  for _, required in ipairs(lists.of(quest.requires)) do
    is_prepared = is_prepared and has_finished(who, required)
  end
  if not is_prepared then return text.refuse("quest.too_soon", { quest = quest.name }) end
  return true
end

---@param who Entity
---@param name string
---@return boolean, string?
function quests.start(who, name)
  local deed = Deed.new({ who = who, quest = name }, who)
  local allowed, reason = deed:permits({ type = "CanStartQuest" }, function()
    return check_startable(who, name)
  end)
  if not allowed then return false, reason end
  local progress = { state = "active", step = 1, finished = has_finished(who, name) or nil }
  progress.plan = history.plan(name)
  who:set({ "quests", name }, progress)
  roles.set(who, "questing", true)
  text.tell(who, "quest.started", { quest = book[name].name })
  deed:send({ type = "QuestStarted" })
  local current = active_progress(who, name)
  if current then proceed(who, name, current) end
  return true
end

---@param name string
---@return false, string
local function refuse_inactive(name)
  return text.refuse("quest.inactive", { quest = book[name] and book[name].name or tostring(name) })
end

---Counts the current step as done.
---@param who Entity
---@param name string
---@return boolean, string?
function quests.advance(who, name)
  local progress = active_progress(who, name)
  if not progress then return refuse_inactive(name) end
  if book[name].steps[progress.step] then
    leave_step(book[name], progress)
    proceed(who, name, progress)
  end
  return true
end

---@param quest Quest
---@param progress Progress
---@return table<string, integer> quantities By template
local function deliveries(quest, progress)
  local wanted = {}
  for i, step in ipairs(quest.steps) do
    if step.bring and not lists.has(progress.excused or {}, i) then
      wanted[step.bring] = (wanted[step.bring] or 0) + step.count
    end
  end
  return wanted
end

---@param who Entity
---@param name string
---@return boolean, string?
local function check_finishable(who, name)
  local progress = active_progress(who, name)
  if not progress then return refuse_inactive(name) end
  if not progress.ready then return text.refuse("quest.unfinished", { quest = book[name].name }) end
  for template, count in pairs(deliveries(book[name], progress)) do
    if not items.has(who, template, count) then return text.refuse("quest.empty_handed") end
  end
  return true
end

---@param who Entity
---@param wanted table<string, integer>
local function collect(who, wanted)
  for _, template in ipairs(lists.keys(wanted)) do
    local portions, total = items.gather(who, template, wanted[template])
    if total < wanted[template] then world.refuse(world.message("quest.empty_handed")) end
    text.tell(who, "quest.hand_over", { item = portions[1].item:counted(total) })
    for _, portion in ipairs(portions) do
      local item = portion.item
      if item.holder ~= who then world.refuse(world.message("interrupted")) end
      for _, inner in ipairs(item.items) do
        world.raise({ type = "MoveItem", item = inner, to = who })
      end
      world.raise({ type = "DestroyItem", item = item, quantity = portion.quantity })
    end
  end
end

---@param who Entity
---@param quest Quest
local function reward(who, quest)
  for _, key in ipairs(lists.keys(quest.rewards.items)) do
    local quantity = quest.rewards.items[key]
    world.raise({ type = "SpawnItem", template = key, quantity = quantity, who = who })
    text.tell(who, "quest.reward", { item = world.find("item template", key):counted(quantity) })
  end
  for _, flag in ipairs(lists.of(quest.rewards.flags)) do
    who:set({ "flags", flag }, true)
  end
  experience.award(who, quest.rewards.xp or 0)
end

---@param who Entity
---@param name string
---@param progress Progress?
local function close(who, name, progress)
  who:set({ "quests", name }, progress)
  roles.set(who, "questing", quests.active(who)[1])
end

---@param who Entity
---@param name string
---@return boolean, string?
function quests.finish(who, name)
  local was_active = active_progress(who, name)
  quests.review(who, name)
  if was_active and not active_progress(who, name) then return true end -- it finished by itself
  local deed = Deed.new({ who = who, quest = name }, who)
  local allowed, reason = deed:permits({ type = "CanFinishQuest" }, function()
    return check_finishable(who, name)
  end)
  if not allowed then return false, reason end
  local wanted = deliveries(book[name], who:get({ "quests", name }))
  close(who, name, { state = "done" }) -- first, so that no logic can claim the reward again
  collect(who, wanted)
  text.tell(who, "quest.finished", { quest = book[name].name })
  reward(who, book[name])
  return deed:send({ type = "QuestFinished" })
end

---@param who Entity
---@param name string
---@return boolean, string?
function quests.abandon(who, name)
  local progress = active_progress(who, name)
  if not progress then return refuse_inactive(name) end
  close(who, name, progress.finished and { state = "done" } or nil)
  text.tell(who, "quest.abandoned", { quest = book[name].name })
  return true
end

---@class LogEntry
---@field key string
---@field name string
---@field description? string
---@field state "active"|"done"
---@field ready? boolean
---@field steps {text: string, is_done: boolean, done: integer, count: integer}[] Up to the current

---@param who Entity
---@return LogEntry[]
function quests.log(who)
  local log, all = {}, who:get("quests", {})
  for _, key in
    ipairs(lists.filter(lists.keys(all), function(key)
      return book[key]
    end))
  do
    local quest, progress, steps = book[key], all[key], {}
    local owed = progress.state == "active" and edits.owed(progress, #quest.steps) or {}
    for i, step in ipairs(quest.steps) do
      if not lists.has(owed, i) and not lists.has(progress.excused or {}, i) then
        local count = step.count
        steps[#steps + 1] = { text = step.text, is_done = true, done = count, count = count }
      end
    end
    local step = quest.steps[owed[1]]
    if step then
      local done, count = tally(who, step, progress), step.count
      steps[#steps + 1] = { text = step.text, is_done = false, done = done, count = count }
    end
    log[#log + 1] = {
      key = key,
      name = quest.name,
      description = quest.description,
      state = progress.state,
      ready = progress.ready,
      steps = steps,
    }
  end
  return log
end

return quests
