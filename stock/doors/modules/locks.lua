-- Opening and locking, for doors and containers alike.
local Deed = require("deed")
local items = require("items")
local text = require("text")

local locks = {}

locks.declares = {
  ["item, portal"] = {
    { "closed", "boolean", "Whether it is closed" },
    { "locked", "boolean", "Whether it is locked. What is locked is also closed" },
  },
  portal = {
    {
      "closed",
      "boolean",
      "A door starts closed, unless this is false",
      default = true,
      logic = "door",
    },
    {
      "key",
      "item template",
      "The item that locks and unlocks it. It must be carried, not in a bag. With no `key`,"
        .. " players cannot lock or unlock the door",
      logic = "door",
    },
  },
  item = {
    {
      "key",
      "item template",
      "The item that locks and unlocks it. It must be carried, not in a bag",
      logic = "container",
    },
  },
}

---@param thing Entity
---@return boolean
function locks.is_closed(thing)
  return thing:effective("locked") or thing:effective("closed") or false
end

---@param thing Entity
---@return boolean
local function can_close(thing)
  return thing:has_logic("door")
    or thing:has_logic("container")
      and (thing:get("closed") ~= nil or thing:get("locked") ~= nil or thing:get("key") ~= nil)
end

---Refuses if it is shut, in the words that clients' mappers know.
---@param thing Entity
---@return boolean, string?
function locks.check_open(thing)
  if not locks.is_closed(thing) then return true end
  return text.refuse_about(thing:get("locked") and "locks.is_locked" or "locks.is_closed", thing)
end

---@param who Entity
---@param thing Entity
---@return boolean
local function is_in_reach(who, thing)
  if thing.kind ~= "portal" then return items.is_at_hand(who, thing) end
  for _, path in ipairs(thing.exits) do
    if path.from == who.room then return true end
  end
  return false
end

---@param who Entity
---@param thing Entity
---@return string? problem
local function key_problem(who, thing)
  local key = thing:get("key")
  if not key then return "locks.no_keyhole" end
  if not items.has(who, tostring(key)) then return "locks.no_key" end
end

---Tells those on the other side of a door.
---@param who Entity
---@param portal Entity
---@param key string
local function tell_beyond(who, portal, key)
  local told = { [who.room or who] = true }
  for _, path in ipairs(portal.exits) do
    if not told[path.from] then path.from:tell(world.message(key, { name = text.the(portal) })) end
    told[path.from] = true
  end
end

---@type table<string, fun(who: Entity, thing: Entity): string?>
local problems = {}

---Whether nothing about the thing itself stands in the way.
---@param verb "open"|"close"|"lock"|"unlock"
---@param who Entity
---@param thing Entity
---@return boolean
function locks.applies(verb, who, thing)
  return can_close(thing) and not problems[verb](who, thing)
end

---@class LockVerb
---@field name string
---@field condition Event
---@field action Event
---@field problem fun(who: Entity, thing: Entity): string? A message's key
---@field closed boolean What it leaves
---@field locked? boolean

---@param verb LockVerb
---@return fun(who: Entity, thing: Entity): boolean, string?
local function define(verb)
  problems[verb.name] = verb.problem
  return function(who, thing)
    local deed = Deed.new({ who = who, entity = thing }, thing, who)
    local allowed, reason = deed:permits(verb.condition, function()
      if not is_in_reach(who, thing) then return text.refuse("item.not_here") end
      if not can_close(thing) then return text.refuse(verb.name .. ".cannot") end
      local problem = verb.problem(who, thing)
      if problem then return text.refuse(problem) end
      return true
    end)
    if not allowed then return false, reason end

    text.narrate(who, verb.name, { name = text.the(thing) })
    if thing.kind == "portal" then tell_beyond(who, thing, verb.name .. ".beyond") end
    thing:set("closed", verb.closed)
    if verb.locked ~= nil then thing:set("locked", verb.locked) end
    return deed:send(verb.action)
  end
end

locks.open = define({
  name = "open",
  condition = { type = "CanOpen" },
  action = { type = "Open" },
  closed = false,
  problem = function(_, thing)
    if thing:get("locked") then return "open.locked" end
    if not locks.is_closed(thing) then return "open.already" end
  end,
})

locks.close = define({
  name = "close",
  condition = { type = "CanClose" },
  action = { type = "Close" },
  closed = true,
  problem = function(_, thing)
    if locks.is_closed(thing) then return "close.already" end
  end,
})

locks.lock = define({
  name = "lock",
  condition = { type = "CanLock" },
  action = { type = "Lock" },
  closed = true,
  locked = true,
  problem = function(who, thing)
    if thing:get("locked") then return "lock.already" end
    if not locks.is_closed(thing) then return "lock.open" end
    return key_problem(who, thing)
  end,
})

locks.unlock = define({
  name = "unlock",
  condition = { type = "CanUnlock" },
  action = { type = "Unlock" },
  closed = true,
  locked = false,
  problem = function(who, thing)
    if not thing:get("locked") then return "unlock.already" end
    return key_problem(who, thing)
  end,
})

return locks
