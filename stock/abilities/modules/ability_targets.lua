-- What an ability is aimed at, and whom it reaches.
local Deed = require("deed")
local combat = require("combat")
local fights = require("fights")
local groups = require("groups")
local lists = require("lists")

local targets = {}

---@param who Entity
---@param words string
---@return Entity?
local function distant(who, words)
  local found = who:find(words, "characters") or who:match(words, world.list("online"))[1]
  for _, room in ipairs(who.region.rooms) do
    found = found or who:match(words, room.characters)[1]
  end
  return found
end

---What is locked, if the words fit such a thing. Any door answers to "door".
---@param who Entity
---@param words string
---@return Entity?
local function lock(who, words)
  local named = who:find(words, "exits", "carried", "items")
  if named and named:get("locked") then return named end
  local is_any_door, things = world.fold(words) == world.message("locks.any_door"), who.room.items
  for _, exit in ipairs(who.room.exits) do
    if is_any_door and exit.portal:get("locked") and who:can_see(exit.portal) then
      return exit.portal
    end
    things[#things + 1] = exit.portal
  end
  local locked = lists.filter(things, function(thing)
    return thing:get("locked")
  end)
  return who:match(words, locked)[1] or named
end

---Each kind finds what the words mean, or with no words its usual target. A kit may add more.
---@type table<string, fun(who: Entity, words: string?): Entity?>
targets.kinds = {
  self = function(who, words)
    return (not words or who:find(words, "characters") == who) and who or nil
  end,
  ally = function(who, words)
    return not words and who or words and who:find(words, "characters")
  end,
  enemy = function(who, words)
    if words then return who:find(words, "characters") end
    return fights.opponent(who)
  end,
  distant = function(who, words)
    return words and distant(who, words)
  end,
  carried = function(who, words)
    return words and who:find(words, "carried")
  end,
  item = function(who, words)
    return words and who:find(words, "carried", "items")
  end,
  lock = function(who, words)
    return words and lock(who, words)
  end,
  room = function(who)
    return who.room
  end,
  words = function(who, words)
    return words and who
  end,
}

---@param ability Ability
---@return boolean
function targets.is_hostile(ability)
  if ability.hostile ~= nil then return ability.hostile end
  if ability.area then return ability.area == "foes" or ability.area == "others" end
  return lists.has(lists.of(ability.target), "enemy")
end

---@param who Entity
---@param victim Entity
---@return boolean, string?
function targets.check_attack(who, victim)
  return Deed.new({ who = who, victim = victim }, victim, who)
    :permits({ type = "CanAttack" }, function()
      return combat.check_target(who, victim)
    end)
end

---Who it would fight beside: NPCs side with each other, unless they follow a player.
---@param who Entity
---@return Entity|false
local function side(who)
  local head = who.is_player and who or who:get("leader")
  return head ~= nil and head.is_player and groups.members(head)[1]
end

---@type table<string, fun(who: Entity, other: Entity): any>
targets.areas = {
  room = function()
    return true
  end,
  group = function(who, other)
    return side(who) == side(other) and not who:get({ "foes", other.id })
  end,
  others = function(who, other)
    return not targets.areas.group(who, other)
  end,
  foes = function(who, other)
    local opponent = fights.opponent(other)
    return who:get({ "foes", other.id })
      or opponent and side(opponent) == side(who) and side(other) ~= side(who)
  end,
}

---@param who Entity
---@param ability Ability
---@param area string
---@return Entity[]? targets
---@return string? reason
function targets.in_area(who, ability, area)
  local is_hostile, refusal = targets.is_hostile(ability), nil
  local found = lists.filter(who.room.characters, function(other)
    if not targets.areas[area](who, other) then return false end
    if not is_hostile then return true end
    if not combat.check_target(who, other) then return false end
    local allowed, reason = targets.check_attack(who, other)
    refusal = refusal or reason
    return allowed
  end)
  if found[1] then return found end
  return nil, refusal or world.message("ability.nobody")
end

---@param who Entity
---@param ability Ability
---@param aim? string|Entity What was typed, or the target itself
---@return Entity[]? targets
---@return string? reason
function targets.find(who, ability, aim)
  if ability.area then return targets.in_area(who, ability, ability.area) end
  local words = type(aim) == "string" and aim ~= "" and aim or nil
  local target = type(aim) ~= "string" and aim or nil
  local kinds = lists.of(ability.target)
  for _, kind in ipairs(kinds) do
    target = target or targets.kinds[kind](who, words)
  end
  if not target then
    local problem = kinds[1] == "self" and "self_only" or words and "no_target" or "aimless"
    return nil, world.message("ability." .. problem)
  end
  ---@cast target Entity
  if target.kind == "character" and targets.is_hostile(ability) then
    local allowed, reason = targets.check_attack(who, target)
    if not allowed then return nil, reason end
  end
  return { target }
end

return targets
