-- What data/quests.yaml has been, so that progress made before an edit can be read after it. Each
-- step gets a serial, which it keeps wherever it moves. A "plan" is a quest's serials in order.
local book = require("quest_book")
local lists = require("lists")

local history = {}

---@class KnownStep
---@field serial? integer
---@field id? string
---@field goal? string
---@field count? integer
---@field text string

---@class Renaming
---@field from string
---@field to string
---@field edition integer
---@field first_plan integer[] Of the old quest
---@field serials table<integer, integer> The new quest's, by the old one's

---@param key string
---@return Entity
local function record_of(key)
  return world.record("steps of quest " .. key)
end

---Counts the loads that have changed a quest.
---@return integer
function history.edition()
  return world.get({ "quest_history", "edition" }, 0)
end

---@param key string
---@return integer[]?
function history.plan(key)
  return record_of(key):get("plan")
end

---What progress that names no plan was made on.
---@param key string
---@return integer[]?
function history.first_plan(key)
  return record_of(key):get("first_plan")
end

---Oldest first.
---@return Renaming[]
function history.renamings()
  return world.get({ "quest_history", "renamings" }, {})
end

---@param quest Quest
---@return KnownStep[]
local function describe(quest)
  local steps = {}
  for i, step in ipairs(quest.steps) do
    steps[i] = { id = step.id, text = world.plain(tostring(step.text)), count = step.count }
    for _, kind in ipairs({ "flag", "bring", "have", "kill", "visit" }) do
      if step[kind] then steps[i].goal = kind .. " " .. tostring(step[kind]) end
    end
  end
  return steps
end

-- What makes two steps one, from the surest sign to the least.
---@type (fun(step: KnownStep): any)[]
local SIGNS = {
  function(step) return step.id end,
  function(step) return step.text .. "\n" .. (step.goal or "") end,
  function(step) return step.goal end,
  function(step) return step.text end,
}

---@param old KnownStep[] Those that have been deleted come last
---@param new KnownStep[]
---@param old_count integer How many have not been
---@return table<integer, integer> places In `old`, by place in `new`
local function match(old, new, old_count)
  local places, is_taken = {}, {}
  local function pair(i, j)
    local is_another = old[j].id and new[i].id and old[j].id ~= new[i].id
    if places[i] or is_taken[j] or is_another then return end
    places[i], is_taken[j] = j, true
  end
  for _, sign in ipairs(SIGNS) do
    for i, step in ipairs(new) do
      local wanted = not places[i] and sign(step)
      for j = 1, wanted and #old or 0 do
        if not is_taken[j] and sign(old[j]) == wanted then pair(i, j) end
        if places[i] then break end
      end
    end
  end
  -- A step with no goal that has been reworded has only its place to go by.
  for i, step in ipairs(new) do
    local j = i == 1 and 1 or places[i - 1] and places[i - 1] + 1
    if j and j <= old_count and not step.goal and not old[j].goal then pair(i, j) end
  end
  return places
end

---Gives the steps their serials, and says what that does to players.
---@param old KnownStep[]
---@param old_count integer
---@param steps KnownStep[]
---@param warn fun(text: string)
---@return KnownStep[] deleted
local function compare(old, old_count, steps, warn)
  local places, is_kept, deleted = match(old, steps, old_count), {}, {}
  local last_serial, furthest, is_reordered = #old, 0, false
  for i, step in ipairs(steps) do
    local j = places[i]
    last_serial = j and last_serial or last_serial + 1
    step.serial, is_kept[j or 0] = j and old[j].serial or last_serial, true
    if not j or j > old_count then
      warn(("the step %q is new; players who are past it need not do it"):format(step.text))
    else
      is_reordered, furthest = is_reordered or j < furthest, math.max(furthest, j)
      if step.goal ~= old[j].goal or step.count ~= old[j].count then
        warn(("the step %q has a new goal, for players who have not done it"):format(step.text))
      end
    end
  end
  for j, step in ipairs(old) do
    if not is_kept[j] then deleted[#deleted + 1] = step end
    if not is_kept[j] and j <= old_count then
      warn(("the step %q is gone; players who are on it go on to the next"):format(step.text))
    end
  end
  if is_reordered then
    warn("the steps have a new order; players stay on their step, and do none twice")
  end
  return deleted
end

---@param key string
---@param warn fun(text: string)
local function record_steps(key, warn)
  local record, steps, plan = record_of(key), describe(book[key]), {}
  local old, old_plan = record:get("steps", {}), record:get("plan")
  local deleted = compare(old, #(old_plan or {}), steps, old_plan and warn or function() end)
  for i, step in ipairs(steps) do
    plan[i] = step.serial
  end
  record:set("steps", table.move(deleted, 1, #deleted, #steps + 1, steps))
  record:set("plan", plan)
  if not old_plan then record:set("first_plan", plan) end
end

---@param from string
---@param to string
---@param warn fun(text: string)
---@return Renaming
local function rename(from, to, warn)
  local source, steps, serials = record_of(from), describe(book[to]), {}
  local old, plan = source:get("steps"), history.plan(to) or {}
  warn(("takes over the progress that players made on %q"):format(from))
  if old then compare(old, #source:get("plan"), steps, warn) end
  for i, serial in ipairs(plan) do
    serials[steps[i].serial or serial] = serial
  end
  local first_plan = source:get("first_plan", plan)
  for _, attribute in ipairs({ "steps", "plan", "first_plan" }) do
    source:set(attribute, nil)
  end
  local edition = history.edition() + 1
  return { from = from, to = to, edition = edition, first_plan = first_plan, serials = serials }
end

---Notes how the quests differ from those of the last load. It looks at no player.
---@return string[] warnings
---@return string file
function history.on_world_load()
  local warnings, renamings = {}, history.renamings()
  local function warner(key)
    return function(text) warnings[#warnings + 1] = ("quest %q: %s"):format(key, text) end
  end
  ---@type table<string, "present"|"gone"|"renamed">
  local fates = world.get({ "quest_history", "fates" }, {})
  local keys, is_first = lists.keys(book), next(fates) == nil
  for _, key in ipairs(keys) do
    if fates[key] == "gone" then warner(key)("it is back, with the progress of its players") end
    fates[key] = "present"
    record_steps(key, warner(key))
    for _, former in ipairs(lists.of(book[key].was)) do
      if fates[former] ~= "renamed" then
        fates[former], renamings[#renamings + 1] = "renamed", rename(former, key, warner(key))
      end
    end
  end
  for _, key in ipairs(lists.keys(fates)) do
    if fates[key] == "present" and not book[key] then
      fates[key] = "gone"
      warner(key)('it is gone; progress on it lies dormant until it is back, or claimed with "was"')
    end
  end
  if keys[1] or not is_first then
    local edition = history.edition() + ((is_first or warnings[1]) and 1 or 0)
    world.set("quest_history", { edition = edition, fates = fates, renamings = renamings })
  end
  return warnings, "data/quests.yaml"
end

return history
