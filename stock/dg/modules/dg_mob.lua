-- When a mob's DG triggers run. Those about leaving and doors are run by its room.
local combat = require("combat")
local commands = require("dg_commands")
local fights = require("fights")
local find = require("dg_find")
local rooms = require("dg_room")
local rules = require("dg_rules")
local state = require("dg_state")
local text = require("dg_text")
local triggers = require("triggers")
local vitals = require("vitals")

---@type Logic
local mob = {}

local HUNT_EVERY = 10

---@param self Entity
---@param who Entity
local function recall(self, who)
  local line = self:get({ "remembers", who.id })
  if not line or not self:can_see(who) then return end
  self:set({ "remembers", who.id }, nil)
  if line ~= "" then return commands.type(self, line) end
  triggers.first(self, "memory", { actor = who })
end

---@param self Entity
---@param move Event
local function arrive(self, move)
  state.enlist(move.room)
  if move.data == "teleport" then return end
  if move.portal and triggers.first(self, "entry") == 0 and self.room == move.room then
    world.try({ type = "MoveCharacter", who = self, room = move.from })
    return
  end
  for _, who in ipairs(self:get("remembers") and find.people(self.room) or {}) do
    recall(self, who)
  end
end

function mob.EnterRoom(self, event)
  local who = event.who
  if who == self then return arrive(self, event) end
  local greets = state.has_type(self, "greet")
  if not (greets or state.has_type(self, "greet_all") or self:get("remembers")) then return end
  local has_walked = event.portal or not event.from
  if not has_walked or who.room ~= self.room or not triggers.is_alert(self, who) then return end
  local given = { actor = who, direction = rooms.opposite(event.direction) }
  local greeted = greets and self:can_see(who) and triggers.each(self, "greet", given)
  local greeted_unseen = triggers.each(self, "greet_all", given, function(trigger)
    return not (greeted and trigger.types.greet) and triggers.by_chance(trigger)
  end)
  if greeted ~= 0 and greeted_unseen ~= 0 then return recall(self, who) end
  if event.from and who.room == event.room then
    world.try({ type = "MoveCharacter", who = who, room = event.from })
    if who.is_player then world.try({ type = "Command", who = who, content = "look" }) end
  end
end

function mob.Say(self, event)
  if event.who == self or not state.has_type(self, "speech") or not rules.is_awake(self) then
    return
  end
  local given = { actor = event.who, speech = text.disarm(event.content) }
  triggers.first(self, "speech", given, triggers.by_words(event.content))
end

function mob.CanReceiveItem(self, event)
  local item, giver = event.item, event.giver
  if rules.is_money(item) then return end
  local result = triggers.first(self, "receive", { actor = giver, object = item })
  if result and (result == 0 or item.holder ~= giver or not self.exists) then return false, "" end
end

function mob.GiveItem(self, event)
  if event.receiver == self then rooms.notice(self.room --[[@as Entity]], event) end
  if event.receiver ~= self or not rules.is_money(event.item) then return end
  local given = { actor = event.giver, amount = event.quantity }
  triggers.first(self, "bribe", given, function(trigger)
    return event.quantity >= trigger.number
  end)
end

mob.CanUseAbility = triggers.cast

function mob.Round(self)
  local foe = fights.opponent(self)
  if foe then triggers.first(self, "fight", { actor = foe }) end
end

function mob.CanHurt(self, event)
  if event.victim ~= self or not event.who then return end
  local given = { actor = event.who, victim = self, damage = event.damage }
  given.attacktype = event.kind
  local result = triggers.first(self, "damage", given)
  if result then event.damage = math.max(0, result) end
end

function mob.Hit(self, event)
  -- The blow has yet to take its hit points.
  if event.victim == self and state.has_type(self, "hitprcnt") then
    self:after(state.PULSE, "Wounded")
  end
end

function mob.Wounded(self)
  local foe = fights.opponent(self)
  if not foe then return end
  local hp, most = vitals.settle(self)
  triggers.first(self, "hitprcnt", { actor = foe }, function(trigger)
    return hp * 100 // most <= trigger.number
  end)
end

function mob.CanDie(self, event)
  if event.victim == self and event.killer then
    triggers.first(self, "death", { actor = event.killer })
  end
end

function mob.Hunt(self, event)
  local prey, room = event.prey, self.room
  if not prey.room or not room then return end
  if prey.room ~= room and not fights.opponent(self) then
    local step = (room:path_to(prey.room) or {})[1]
    if not step then return end
    world.try({ type = "AttemptEnterPortal", who = self, direction = step.direction })
  end
  if prey.room ~= self.room then
    self:after(HUNT_EVERY, { type = "Hunt", prey = prey }, "Hunt")
  elseif not fights.opponent(self) then
    combat.attack(self, prey)
  end
end

return mob
