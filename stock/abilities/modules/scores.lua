-- The stats that a game names for itself, such as strength, as data/stats.yaml defines them.
local lists = require("lists")
local stats = require("stats")

local scores = {}

scores.kinds = world.data("stats", {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "The name that `score` shows. The default is its key" },
    { "base", "number", "Its value for a character without the attribute", default = 10 },
    {
      "gives",
      "map of number",
      "What each point above `base` adds to a number such as `power`. Points below take away",
    },
  },
})

local keys = lists.keys(scores.kinds)

-- By the number that they add to. One score cannot feed another, so there are no loops.
---@type table<string, string[]>
local givers = {}
for _, key in ipairs(keys) do
  for stat in pairs(scores.kinds[key].gives or {}) do
    givers[stat] = givers[stat] or {}
    table.insert(givers[stat], key)
  end
end

---How far it is above the usual.
---@param who Entity
---@param name string
---@return number
function scores.bonus(who, name)
  local kind = scores.kinds[name]
  return stats.get(who, name) - (kind and kind.base or 0)
end

table.insert(stats.sources, function(who, name)
  if scores.kinds[name] then return not who:get(name) and scores.kinds[name].base or nil end
  if not givers[name] then return nil end
  local sum = 0
  for _, key in ipairs(givers[name]) do
    sum = sum + scores.bonus(who, key) * scores.kinds[key].gives[name]
  end
  return math.floor(sum)
end)

---@param who Entity
---@return {name: string, value: number}[]
function scores.sheet(who)
  local lines = {}
  for i, key in ipairs(keys) do
    lines[i] = { name = scores.kinds[key].name or key, value = math.floor(stats.get(who, key)) }
  end
  return lines
end

return scores
