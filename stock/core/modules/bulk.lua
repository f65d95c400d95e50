-- Commands that take "[N] ITEM". A heap is worked through over several tasks, so that it stalls
-- nobody.
local containers = require("containers")
local equipment = require("equipment")
local shops = require("shops")

local bulk = {}

local BATCH_SIZE = 100

---@class Job
---@field verb string A key of `verbs`
---@field words string
---@field quantity? integer
---@field holder Entity Whose items the words pick from
---@field target? Entity
---@field after? integer The id of the last item dealt with
---@field has_acted? boolean
---@field last_reason? string So that a heap of refusals is told once

---@class BulkVerb
---@field run fun(who: Entity, item: Entity, quantity: integer, target: Entity): boolean, string?
---@field suits? fun(item: Entity, target: Entity): any Whether "all" takes it in
---@field none string The message for when there is no such item

---@type table<string, BulkVerb>
local verbs = {
  put = {
    run = containers.put,
    suits = function(item, container)
      return item ~= container and not item:has_logic("worn")
    end,
    none = "item.not_carried",
  },
  take = { run = containers.take, none = "take.none" },
  sell = {
    run = function(who, item, quantity, keeper)
      return shops.sell(who, shops.keeper(who, item) or keeper, item, quantity)
    end,
    suits = function(item, keeper)
      keeper = shops.keeper(item.holder, item) or keeper
      return keeper.exists and shops.offer(keeper, item) and not item:has_logic("worn")
    end,
    none = "item.not_carried",
  },
  wear = {
    run = equipment.wear,
    suits = function(item)
      return item:get("slot") and not item:has_logic("worn")
    end,
    none = "item.not_carried",
  },
}

---@param who Entity
---@param job Job
---@return boolean? went_well Nil if there is more to do
---@return string? reason
local function run_batch(who, job)
  local verb = verbs[job.verb]
  local portions, why =
    who:portions(job.words, job.holder, job.quantity, verb.none, BATCH_SIZE, job.after)
  -- "all" has simply run out, but a quantity that falls short is told.
  if not portions then return job.has_acted and not job.quantity or false, why end
  local _, wants_all = who:match(job.words, {})
  local is_choosy = wants_all and verb.suits

  for _, portion in ipairs(portions) do
    local item = portion.item
    job.after = item.id
    job.quantity = job.quantity and job.quantity - portion.quantity
    if item.exists and (not is_choosy or verb.suits(item, job.target)) then
      local went_well, reason = verb.run(who, item, portion.quantity, job.target)
      if not went_well and not wants_all then return false, reason end
      if not went_well and reason and reason ~= job.last_reason then who:tell(reason) end
      job.has_acted, job.last_reason = true, reason or job.last_reason
    end
  end
  if #portions == BATCH_SIZE and job.quantity ~= 0 then return end
  return job.has_acted or false, world.message("bulk.nothing")
end

---@param who Entity
---@param job Job
---@param may_resume? boolean Whether the running command takes the job from `call.progress`
---@return boolean?, string?
function bulk.run(who, job, may_resume)
  repeat
    local went_well, why = run_batch(who, job)
    if went_well ~= nil then return went_well, why end
  until may_resume and who:resume(job)
end

---Makes a command's `run` of a function that returns a Job, or else what `run` would.
---@param begin fun(who: Entity, text: string, call: Call): any?, string?
---@return fun(who: Entity, text: string, call: Call): any?, string?
function bulk.command(begin)
  return function(who, text, call)
    local job, reason = call.progress, nil
    if not job then
      job, reason = begin(who, text, call)
    end
    if type(job) ~= "table" then return job, reason end
    return bulk.run(who, job, true)
  end
end

return bulk
