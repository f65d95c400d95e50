-- Brings one player's progress in line with the edits made to quests since they last played.
local book = require("quest_book")
local history = require("quest_history")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local edits = {}

local GONE = 0 -- the serial of no step

---The places of the steps that are still to do, beginning with the current one.
---@param progress Progress
---@param count integer Of the quest's steps
---@return integer[]
function edits.owed(progress, count)
  local first = progress.step or 1
  if first > count then return {} end
  local owed = { first, table.unpack(progress.later or {}) }
  for i = first + 1, progress.later and 0 or count do
    owed[#owed + 1] = i
  end
  return owed
end

---@param all table<string, Progress>
---@param renaming Renaming
local function rename(all, renaming)
  local old, new = all[renaming.from], all[renaming.to]
  if not old then return end
  if old.state == "active" then
    local plan = {}
    for i, serial in ipairs(old.plan or renaming.first_plan) do
      plan[i] = renaming.serials[serial] or GONE
    end
    old.plan = plan
  end
  -- With progress under both keys, what was finished stays so, and pays no second reward.
  local kept = new and (new.state == "done" or old.state ~= "done") and new or old
  if kept.state == "active" and new then kept.finished = old.finished or new.finished end
  all[renaming.from], all[renaming.to] = nil, kept
end

---@param progress Progress
---@param old integer[] The plan that it was made on
---@param plan integer[]
---@return boolean is_on_another_step
local function replan(progress, old, plan)
  local owed = edits.owed(progress, #old)
  local status = {} ---@type table<integer, "done"|"owed"|"excused">
  for i, serial in ipairs(old) do
    local is_excused = lists.has(progress.excused or {}, i)
    status[serial] = lists.has(owed, i) and "owed" or is_excused and "excused" or "done"
  end
  local current, reached = nil, 0
  for i, serial in ipairs(plan) do
    if serial == old[owed[1]] then current = i end
    if status[serial] and status[serial] ~= "owed" then reached = i end
  end
  local later, excused = {}, {}
  for i, serial in ipairs(plan) do
    local now = status[serial] or i < (current or reached) and "excused" or "owed"
    if now == "excused" then excused[#excused + 1] = i end
    if now == "owed" and i ~= current then later[#later + 1] = i end
  end
  progress.step = current or table.remove(later, 1) or #plan + 1
  progress.kills = current and progress.kills
  progress.plan, progress.later, progress.excused = plan, later, excused[1] and excused
  return not current and (owed[1] ~= nil or progress.step <= #plan)
end

---Costs two look-ups unless there has been an edit. The player's logics then get `QuestEdited`.
---@param who Entity
function edits.catch_up(who)
  local edition, known = history.edition(), who:get("quest_edition", 0)
  if known == edition then return end
  who:set("quest_edition", edition)
  local all = who:get("quests")
  if not all then return end
  for _, renaming in ipairs(history.renamings()) do
    if renaming.edition > known then rename(all, renaming) end
  end
  local has_moved = {}
  for key, quest in pairs(all) do
    local plan = book[key] and quest.state == "active" and history.plan(key)
    if plan then
      has_moved[key] = replan(quest, quest.plan or history.first_plan(key) or plan, plan)
    end
  end
  who:set("quests", all)
  for _, key in ipairs(lists.keys(has_moved)) do
    roles.set(who, "questing", true)
    if has_moved[key] then text.tell(who, "quest.edited", { quest = book[key].name }) end
    who:react({ type = "QuestEdited", quest = key, has_moved = has_moved[key] })
  end
end

return edits
