-- Classes and peoples: what a character is, and what that gives it.
local Deed = require("deed")
local amounts = require("amounts")
local creation = require("creation")
local lists = require("lists")
local scores = require("scores")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

local classes = {}

classes.declares = {
  character = {
    { "class", "data/classes", "Its class" },
    { "people", "data/peoples", "Its people" },
    { "practices", "integer", "How many times it may still practise", default = 0 },
  },
}

local CALLINGS = {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "What players call it. The default is its key" },
    { "about", "text", "A line that helps players to choose" },
    { "order", "number", "Its place in the menu. The first is the default", default = 100 },
    { "npc_only", "boolean", "Whether players cannot choose it" },
    { "adds", "map of number", "Added to any stats, as in `{strength: 2, armour: 1}`" },
    { "flags", "list of text", "Qualities that it gives, such as `night_vision`" },
    amounts.pools("pools", "Added to a new player's `hp`, `mp` and `mv`"),
    amounts.pools("per_level", "What each level adds. A class's `hp` replaces `hp_per_level`"),
    { "abilities", "map of integer", "The level of each ability", keys = "data/abilities" },
    { "items", "map of integer", "What a new player is given", keys = "item template", min = 1 },
    amounts.field("practices", "Practices gained at each level. For a class, 2 by default"),
  },
}

---@alias Calling "class"|"people"

classes.callings = { "people", "class" }
classes.kinds =
  { class = world.data("classes", CALLINGS), people = world.data("peoples", CALLINGS) }

---@param who Entity
---@param calling Calling
---@return table? entry
function classes.of(who, calling)
  return classes.kinds[calling][who:get(calling) or false]
end

---@param calling Calling
---@param key string
---@return string
function classes.name(calling, key)
  return classes.kinds[calling][key].name or key
end

---What a player may choose from.
---@param calling Calling
---@return {key: string, name: string, about: string?}[]
function classes.choices(calling)
  local kinds, choices = classes.kinds[calling], {}
  for key, kind in pairs(kinds) do
    if not kind.npc_only then
      choices[#choices + 1] = { key = key, name = classes.name(calling, key), about = kind.about }
    end
  end
  table.sort(choices, function(a, b)
    local lead = kinds[a.key].order - kinds[b.key].order
    return lead < 0 or lead == 0 and a.key < b.key
  end)
  return choices
end

---The practices that one level of its class or people gives.
---@param who Entity
---@param calling Calling
---@return integer
function classes.practices(who, calling)
  local kind = classes.of(who, calling)
  local usual = calling == "class" and 2 or 0
  return math.max(0, amounts.roll(kind and kind.practices or usual, who, who:effective("level")))
end

---@param who Entity
---@param pools table<string, Amount>?
local function grow(who, pools)
  for _, pool in ipairs(lists.keys(pools)) do
    local gain = amounts.roll((pools or {})[pool], who, who:effective("level"))
    local most = math.max(pool == "hp" and 1 or 0, who:get("max_" .. pool, 0) + gain)
    who:set("max_" .. pool, most)
    who:set(pool, math.min(most, math.max(pool == "hp" and 1 or 0, who:get(pool, 0) + gain)))
  end
end

---Makes it one of these, with all that a player of its level would have been given.
---@param who Entity
---@param calling Calling
---@param key string
---@return true
function classes.join(who, calling, key)
  local kind = classes.kinds[calling][key] or error(("there is no %s %q"):format(calling, key), 2)
  who:set(calling, key)
  vitals.settle(who)
  grow(who, kind.pools)
  for level = 1, who:effective("level") do
    who:add("practices", classes.practices(who, calling))
    if level > 1 then grow(who, kind.per_level) end
    if level > 1 and calling == "class" and kind.per_level and kind.per_level.hp then
      grow(who, { hp = -world.effective("hp_per_level") })
    end
  end
  for _, template in ipairs(lists.keys(kind.items)) do
    local quantity = kind.items[template]
    world.try({ type = "SpawnItem", template = template, to = who, quantity = quantity })
  end
  return Deed.new({ who = who, calling = calling, key = key }, who):send({ type = "JoinCalling" })
end

---For a player who was made before the world had the choice.
---@param who Entity
---@param calling Calling
---@param key string
---@return boolean, string?
function classes.choose(who, calling, key)
  local name = classes.name(calling, key)
  local allowed, reason = Deed.new({ who = who, calling = calling, key = key }, who)
    :permits({ type = "CanJoinCalling" }, function()
      if classes.of(who, calling) then return text.refuse("calling.already." .. calling) end
      return true
    end)
  if not allowed then return false, reason end
  text.tell(who, "calling.joined." .. calling, { name = name })
  if calling == "class" then text.tell(who, "calling.next") end
  return classes.join(who, calling, key)
end

world.extend("experience", {
  gains = function(original, who)
    local gains, level = original(who), who:effective("level")
    for _, calling in ipairs({ "class", "people" }) do
      local pools = (classes.of(who, calling) or {}).per_level or {}
      for _, pool in ipairs(lists.keys(pools)) do
        local before = calling == "people" and gains[pool] or 0
        gains[pool] = math.max(0, before + amounts.roll(pools[pool], who, level))
      end
    end
    return gains
  end,
})

---@param calling Calling
---@return boolean
local function adds_to_stats(calling)
  for _, kind in pairs(classes.kinds[calling]) do
    if kind.adds or kind.flags then return true end
  end
  return false
end

for order, calling in ipairs(classes.callings) do
  -- Every stat that is read asks each source.
  if adds_to_stats(calling) then
    table.insert(stats.sources, function(who, name)
      local kind = classes.of(who, calling)
      if not kind then return nil end
      return kind.adds and kind.adds[name] or kind.flags and lists.has(lists.of(kind.flags), name)
    end)
  end
  local choices = classes.choices(calling)
  if choices[1] then
    creation.add({
      name = calling,
      order = 10 * order,
      ask = world.message("calling.ask." .. calling),
      choices = choices,
      apply = function(who, key)
        classes.join(who, calling, key)
      end,
    })
  end
end

table.insert(stats.sheets, function(who)
  local lines = {}
  for _, calling in ipairs(classes.callings) do
    if classes.of(who, calling) then
      local value = classes.name(calling, who:get(calling))
      lines[#lines + 1] = { name = world.message("calling.label." .. calling), value = value }
    end
  end
  return lines
end)
table.insert(stats.sheets, scores.sheet)

world.offer("practices", { about = world.message("practice.value"), attribute = "practices" })

return classes
