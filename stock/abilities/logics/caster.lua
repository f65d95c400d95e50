-- An NPC that uses its abilities in fights.
local abilities = require("abilities")
local book = require("ability_book")
local effects = require("effects")
local fights = require("fights")
local lists = require("lists")
local targets = require("ability_targets")
local training = require("training")
local vitals = require("vitals")

---@type Logic
local caster = {}

caster.declares = {
  character = {
    {
      "cast_chance",
      "number",
      "The chance that it uses an ability in a round, in per cent",
      default = 50,
      min = 0,
      max = 100,
    },
  },
}

---Whether a step would do anything for it. It heals only when it is badly hurt.
---@param self Entity
---@param step table
---@param target Entity
---@return boolean
local function is_useful(self, step, target)
  if step.effect then
    local name = type(step.effect) == "table" and step.effect.name or step.effect
    return not effects.dose(target, name)
  end
  if step.restore then
    local hp, most = vitals.settle(self)
    return hp <= most / 2
  end
  if not step.cure then return true end
  return lists.filter(lists.of(step.cure), function(name)
    return effects.dose(target, name)
  end)[1] ~= nil
end

function caster.Round(self)
  local foe = fights.opponent(self)
  if not foe or math.random(100) > self:effective("cast_chance") then return end
  local keys = lists.filter(training.known(self), function(key)
    local ability = book.abilities[key]
    local target = targets.is_hostile(ability) and foe or self
    return lists.filter(ability.does or {}, function(step)
      return is_useful(self, step, target)
    end)[1]
  end)
  while keys[1] do
    if abilities.use(self, table.remove(keys, math.random(#keys))) then return end
  end
end

return caster
