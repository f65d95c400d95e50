-- Gives the logics and attributes of data/specials.yaml to the things with those numbers, and takes
-- them back from those that the file no longer lists.
local lists = require("lists")
local rules = require("dg_rules")

local specials = {}

---@type table<string, table>
local book = world.data("specials", {
  "map of table",
  default = {},
  closed = true,
  fields = {
    { "mobs", "list of integer", "The numbers of the mobs that have it" },
    { "objects", "list of integer", "Those of objects" },
    { "rooms", "list of integer", "Those of rooms" },
    { "logics", "list of text", "The logics that they get" },
    { "attributes", "table", "The attributes that they get" },
  },
})

local KINDS = { mobs = "character template", objects = "item template", rooms = "room" }

---@class Gift
---@field thing Entity
---@field logics table<string, true>
---@field attributes table<string, any>

---Finds things by number, trying those of the last load first: a search reads every template.
---@return fun(kind: string, number: integer): Entity?
local function finder()
  local known = {}
  for _, gift in pairs(world.record("specials"):get("given", {})) do
    local thing = gift.thing
    if thing and thing.exists then known[thing.kind .. rules.vnum(thing)] = thing end
  end
  return function(kind, number) return known[kind .. number] or rules.find(kind, number) end
end

---@return table<integer, Gift>
local function wanted_gifts()
  local gifts, find = {}, finder()
  for _, name in ipairs(lists.keys(book)) do
    local special = book[name]
    for field, kind in pairs(KINDS) do
      for _, number in ipairs(lists.of(special[field])) do
        local thing = find(kind, number)
        if thing then
          local gift = gifts[thing.id] or { thing = thing, logics = {}, attributes = {} }
          gifts[thing.id] = gift
          for _, logic in ipairs(lists.of(special.logics)) do
            gift.logics[logic] = true
          end
          for attribute, value in pairs(special.attributes or {}) do
            gift.attributes[attribute] = value
          end
        end
      end
    end
  end
  return gifts
end

local known_gifts ---@type table<integer, Gift>?

---@param thing Entity A room or a template
---@return Gift?
local function gift_for(thing)
  known_gifts = known_gifts or wanted_gifts()
  return known_gifts[thing.id]
end

---@param model Entity A room or a template
---@return Entity[]
local function instances(model)
  if model.kind == "room" then return { model } end
  return world.list(model.kind == "item template" and "item" or "character", model)
end

---@param thing Entity
---@return string? problem
function specials.bestow(thing)
  local model = thing.kind == "room" and thing or thing.template
  local gift, problem = model and gift_for(model), nil
  if not gift then return nil end
  for attribute, value in pairs(gift.attributes) do
    thing:set(attribute, value)
  end
  for _, logic in ipairs(lists.keys(gift.logics)) do
    if not thing:has_logic(logic) then
      local _, reason = world.try({ type = "AddLogic", entity = thing, logic = logic })
      problem = reason or problem
    end
  end
  return problem
end

---@param gift Gift
local function take_back(gift)
  local kept = gift_for(gift.thing) or { logics = {}, attributes = {} }
  for _, thing in ipairs(instances(gift.thing)) do
    for logic in pairs(gift.logics or {}) do
      if not kept.logics[logic] then
        world.try({ type = "DelLogic", entity = thing, logic = logic })
      end
    end
    for attribute in pairs(gift.attributes or {}) do
      if kept.attributes[attribute] == nil then thing:set(attribute, thing:default(attribute)) end
    end
  end
end

---@return string[] warnings
---@return string file
function specials.on_world_load()
  local record, warnings = world.record("specials"), {}
  known_gifts = wanted_gifts()
  for _, gift in pairs(record:get("given", {})) do
    if gift.thing and gift.thing.exists then take_back(gift) end
  end
  for _, id in ipairs(lists.keys(known_gifts)) do
    local model = known_gifts[id].thing
    local is_portable = model.kind == "item template" and not model:has_logic("fixture")
    for _, thing in ipairs(is_portable and {} or instances(model)) do
      warnings[#warnings + 1] = specials.bestow(thing)
    end
  end
  record:set("given", known_gifts)
  return warnings, "data/specials.yaml"
end

-- What can be carried, such as a bank's card, waits until it is used. No region hears of it if it
-- is made in somebody's hands, and a load must not unpack every absent player.
world.extend("providers", {
  near = function(original, who, logic)
    for _, holder in ipairs({ who, who.room }) do
      for _, item in ipairs(holder.items) do
        specials.bestow(item)
      end
    end
    return original(who, logic)
  end,
})

return specials
