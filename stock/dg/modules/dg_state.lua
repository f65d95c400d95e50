-- What an entity keeps for DG: which triggers it has, and its global variables.
local library = require("dg_library")
local lists = require("lists")
local roles = require("roles")
local rules = require("dg_rules")

local state = {}

state.declares = {
  ["character, item, room"] = {
    {
      "triggers",
      "list of trigger",
      "The numbers of its DG triggers, in the order in which they are tried. It needs the logic "
        .. "`triggers` too",
    },
    {
      "trigger_variables",
      "table",
      "Its global DG variables: for each name in lower case, a value for each context",
    },
  },
}

---The shortest wait, in seconds.
state.PULSE = 0.1

---What `%global%` gives: the id of the variables that the whole world shares.
state.WORLD_ID = 1

---@param entity Entity
---@return integer[]
function state.attached(entity)
  return lists.of(entity:get("triggers") or nil)
end

---@param entity Entity
---@param kind string
---@return DgTrigger[]
function state.of_type(entity, kind)
  local found = {}
  for _, vnum in ipairs(state.attached(entity)) do
    local trigger = library.find(vnum)
    if trigger and trigger.types[kind] then found[#found + 1] = trigger end
  end
  return found
end

---@param entity Entity
---@param kind string
---@return boolean
function state.has_type(entity, kind)
  local attached = entity:has_logic("triggers") and entity:get("triggers")
  if not attached then return false end
  for _, vnum in ipairs(lists.of(attached)) do
    local trigger = library.find(vnum)
    if trigger and trigger.types[kind] then return true end
  end
  return false
end

---The name of the timer of a run that waits.
---@param vnum integer
---@return string
function state.timer(vnum)
  return "trigger " .. vnum
end

---Gives it the logic without running its load or reset triggers.
---@param entity Entity
function state.enlist(entity)
  if entity:has_logic("triggers") then return end
  entity:set("trigger_late", true)
  roles.set(entity, "triggers", true)
  entity:set("trigger_late", nil)
end

---@param entity Entity
---@param vnum integer
function state.attach(entity, vnum)
  local attached = state.attached(entity)
  if lists.has(attached, vnum) then return end
  attached[#attached + 1] = vnum
  entity:set("triggers", attached)
  state.enlist(entity)
  entity:react({ type = "TriggersChanged" })
end

---@param entity Entity
---@param which string "all", a trigger's number, its place in the list, or a word of its name
function state.detach(entity, which)
  local kept, is_done = {}, false
  for i, vnum in ipairs(state.attached(entity)) do
    local trigger = library.find(vnum)
    local is_named = tonumber(which) == vnum
      or tonumber(which) == i
      or trigger and (" " .. trigger.name:lower() .. " "):find(" " .. which .. " ", 1, true)
    if which == "all" or is_named and not is_done then
      is_done = true
      entity:cancel(state.timer(vnum))
    else
      kept[#kept + 1] = vnum
    end
  end
  entity:set("triggers", kept[1] and kept or false)
  if not kept[1] and not entity.is_player then entity:set("trigger_variables", nil) end
end

---@return Entity
function state.world()
  return world.record("triggers")
end

---Room 0 stands for the world.
---@param entity Entity
---@return Entity
local function keeper(entity)
  return entity.kind == "room" and rules.vnum(entity) == 0 and state.world() or entity
end

---A variable of this context, else of context 0; with no context, of any.
---@param entity Entity
---@param name string
---@param context? integer
---@return string? value
---@return string? key Its context, as text
function state.get(entity, name, context)
  local values = keeper(entity):get({ "trigger_variables", name })
  if type(values) ~= "table" then return nil end
  local key = context and tostring(context) or lists.keys(values)[1]
  if not values[key] then key = "0" end
  return values[key] and tostring(values[key]), key
end

---@param entity Entity
---@param name string
---@param value string
---@param context integer
function state.set(entity, name, value, context)
  local old, key = state.get(entity, name, context)
  keeper(entity):set({ "trigger_variables", name, old and key or tostring(context) }, value)
end

---@param entity Entity
---@param name string
---@param context? integer
---@return boolean was_there
function state.unset(entity, name, context)
  local old, key = state.get(entity, name, context)
  if not old or not key then return false end
  local values = keeper(entity):get({ "trigger_variables", name })
  values[key] = nil
  keeper(entity):set({ "trigger_variables", name }, next(values) and values or nil)
  return true
end

return state
