-- The kinds of thing that an ability can do. A world or a kit adds its own with `define`.
local lists = require("lists")
local targets = require("ability_targets")

local outcomes = {}

---One use of an ability.
---@class Use
---@field who Entity
---@field key string
---@field ability Ability
---@field level number The user's, or the item's
---@field targets Entity[]
---@field is_hostile boolean
---@field words? string What was typed after its name
---@field item? Entity The scroll, wand or potion that it comes from
---@field saved? boolean Whether the present target made its saving throw

---@class Outcome
---@field declares table The declaration of its value in an ability. The name is the outcome's
---@field on? Kind The only kind of target that it acts on
---@field halves? boolean Whether it still runs when a saving throw halves the damage
---@field check? fun(use: Use, target: Entity, value: any): boolean?, string? May refuse at no cost
---@field run fun(use: Use, target: Entity, value: any)

---@type table<string, Outcome>
outcomes.kinds = {}

---@param outcome Outcome
function outcomes.define(outcome)
  outcomes.kinds[outcome.declares[1]] = outcome
end

---Has `check` look at every ability's outcomes. By now every script has defined its own.
function outcomes.on_scripts_loaded()
  local fields = {
    { "to", "choice", choices = { "target", "user" } },
    { "chance", "number", min = 0, max = 100 },
  }
  for _, name in ipairs(lists.keys(outcomes.kinds)) do
    fields[#fields + 1] = outcomes.kinds[name].declares
  end
  world.data("abilities", {
    "map of table",
    default = {},
    fields = {
      { "does", "list of table", closed = true, fields = fields },
      { "on_failure", "list of table", closed = true, fields = fields },
      { "target", "list of choice", choices = lists.keys(targets.kinds) },
    },
  })
end

---Visits the outcomes of a step that suit their target, until one is refused.
---@param use Use
---@param target Entity
---@param step table
---@param visit fun(outcome: Outcome, target: Entity, value: any): boolean?, string?
---@return boolean, string?
local function each(use, target, step, visit)
  if step.to == "user" then target = use.who end
  for _, name in ipairs(lists.keys(step)) do
    local outcome = outcomes.kinds[name]
    local suits = outcome and target.exists and (outcome.on or target.kind) == target.kind
    if suits and step[name] then
      local allowed, reason = visit(outcome, target, step[name])
      if allowed == false then return false, reason end
    end
  end
  return true
end

---@param use Use
---@param target Entity
---@return boolean, string?
function outcomes.check(use, target)
  for _, step in ipairs(use.ability.does or {}) do
    local allowed, reason = each(use, target, step, function(outcome, subject, value)
      if outcome.check then return outcome.check(use, subject, value) end
    end)
    if not allowed then return false, reason end
  end
  return true
end

---@param use Use
---@param target Entity
---@param steps table[]?
function outcomes.run(use, target, steps)
  local room = target.room
  for _, step in ipairs(steps or {}) do
    -- A player who dies wakes elsewhere, and the rest must not follow them there.
    local is_gone = target.room ~= room and target.room ~= use.who.room and step.to ~= "user"
    if use.who.room and not is_gone and (not step.chance or math.random(100) <= step.chance) then
      each(use, target, step, function(outcome, subject, value)
        if not use.saved or outcome.halves and use.ability.save.half then
          outcome.run(use, subject, value)
        end
      end)
    end
  end
end

return outcomes
