-- When a room's DG triggers run. A room also watches on behalf of its mobs and objects, which are
-- not asked about leaving and doors, nor told of all that is done there.
local clock = require("dg_clock")
local fights = require("fights")
local find = require("dg_find")
local lists = require("lists")
local locks = require("locks")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")
local triggers = require("triggers")

---@type Logic
local room = {}

local OPPOSITES = { north = "south", east = "west", up = "down" }
OPPOSITES.northwest, OPPOSITES.northeast = "southeast", "southwest"
for _, one in ipairs(lists.keys(OPPOSITES)) do
  OPPOSITES[OPPOSITES[one]] = one
end

---The side from which someone comes who walks in this direction.
---@param direction string?
---@return string
local function opposite(direction) return OPPOSITES[direction] or "none" end

---Runs the first trigger of this type among the mobs that see who does it.
---@param self Entity
---@param kind string
---@param given table
---@return integer?
local function first_of_mobs(self, kind, given)
  local who = given.actor
  for _, mob in ipairs(find.people(self)) do
    local result = state.has_type(mob, kind)
      and triggers.is_alert(mob, who)
      and mob:can_see(who)
      and triggers.first(mob, kind, given)
    if result then return result end
  end
end

---Whether it is a step that nothing plainer is about to refuse.
---@param move Event
---@return boolean
local function is_step(move)
  return move.portal and not locks.is_closed(move.portal) and not fights.opponent(move.who)
end

function room.CanLeaveRoom(self, event)
  local who = event.who
  if not is_step(event) or not rules.is_target(who) then return end
  local given = { actor = who, direction = event.direction }
  if first_of_mobs(self, "leave", given) == 0 or who.room ~= self then return false, "" end
  if triggers.first(self, "leave", given) == 0 or who.room ~= self then return false, "" end
  local is_held = false
  for _, item in ipairs(self:items_handle("ResumeTrigger") and find.contents(self) or {}) do
    if item:has_logic("triggers") and triggers.each(item, "leave", given) == 0 then
      is_held = true
    end
  end
  if is_held or who.room ~= self then return false, "" end
end

---The script must find the traveller inside already.
function room.CanEnterRoom(self, event)
  local who = event.who
  if not state.has_type(self, "enter") or not is_step(event) then return end
  local given = { actor = who, direction = opposite(event.direction) }
  local result = triggers.first(self, "enter", given, function(trigger)
    return triggers.by_chance(trigger)
      and world.try({ type = "MoveCharacter", who = who, room = self }) == true
  end)
  if not result then return end
  if who.room ~= self then return false, "" end
  world.try({ type = "MoveCharacter", who = who, room = event.from })
  if result == 0 then return false, "" end
end

function room.CanDropItem(self, event)
  local item, who = event.item, event.who
  if event.container then return end
  local result = triggers.first(self, "drop", { actor = who, object = item })
  if result and (result == 0 or item.holder ~= who) then return false, "" end
end

function room.Say(self, event)
  if not self:get("triggers") then return end
  local given = { actor = event.who, speech = text.disarm(event.content) }
  triggers.first(self, "speech", given, triggers.by_words(event.content))
end

room.Reset = clock.reset

function room.ResetTriggers(self) triggers.first(self, "reset") end

---@param self Entity
---@param who Entity
---@param verb string
---@param thing Entity?
---@return boolean?, string?
local function guard_door(self, who, verb, thing)
  local given = { actor = who, cmd = verb, direction = "none" }
  for _, exit in ipairs(self.exits) do
    if exit.portal == thing then given.direction = exit.direction end
  end
  if first_of_mobs(self, "door", given) == 0 or triggers.first(self, "door", given) == 0 then
    return false, ""
  end
end

for _, verb in ipairs({ "Open", "Close", "Lock", "Unlock" }) do
  room["Can" .. verb] = function(self, event)
    return guard_door(self, event.who, verb:lower(), event.entity)
  end
end

function room.CanUseAbility(self, event)
  if event.ability:find("^pick") then return guard_door(self, event.who, "pick", event.target) end
  return triggers.cast(self, event)
end

---Has the mobs notice what was done.
---@param self Entity
---@param event Event
---@param key? string
local function notice(self, event, key)
  local who, victim = event.who or event.giver or event.victim, event.victim or event.receiver
  local given = { actor = who, victim = victim, object = event.item, target = event.container }
  triggers.act(self, function(mob)
    return world.message("dg.act." .. (key or event.type), {
      who = who,
      victim = victim == mob and world.message("dg.you") or victim,
      item = event.item,
      container = event.container,
      entity = event.entity,
      content = event.content,
      direction = event.direction,
    })
  end, given)
end

local NOTICED = "Emote GetItem DropItem PutItem TakeItem Wear Remove Eat Drink Lock Unlock Attack"
  .. " Death"
for action in NOTICED:gmatch("%S+") do
  room[action] = notice
end

function room.Open(self, event)
  notice(self, event)
  for _, path in ipairs(event.entity.kind == "portal" and event.entity.exits or {}) do
    if path.from ~= self then notice(path.from, event, "beyond_" .. event.type) end
  end
end

room.Close = room.Open

function room.Social(self, event)
  local social = world.data("socials")[event.social] or {}
  local lines = event.target and social.at or social
  triggers.act(self, function(mob)
    local line = mob == event.target and lines.target or lines.others
    return line and world.fill(line, { who = event.who, target = event.target })
  end, { actor = event.who, victim = event.target })
end

function room.EnterRoom(self, event)
  if event.portal then return notice(self, event) end
  if event.from then return end
  notice(self, event, "EnterWorld")
  triggers.first(self, "login", { actor = event.who })
end

function room.LeaveRoom(self, event)
  if event.portal or not event.to then notice(self, event, not event.to and "LeaveWorld" or nil) end
end

return { handlers = room, opposite = opposite, notice = notice }
