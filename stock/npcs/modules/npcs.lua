-- What the logics of NPCs share.
local lists = require("lists")
local locks = require("locks")
local settings = require("settings")

local npcs = {}

npcs.declares = {
  character = {
    {
      "stay_in_region",
      "boolean",
      "Whether it stays in its region when it wanders or flees",
      default = true,
    },
  },
  room = {
    { "no_npcs", "boolean", "Whether wandering and fleeing NPCs stay out of this room" },
  },
}

---The exits that it could be seen to take.
---@param who Entity
---@return Exit[]
function npcs.ways_out(who)
  local region = who.region
  local roams = who.is_player or not who:effective("stay_in_region")
  return lists.filter(who.room and who.room.exits or {}, function(exit)
    if locks.is_closed(exit.portal) or not who:can_see(exit.portal) then return false end
    if not who.is_player and (exit.to:get("no_npcs") or exit.to:has_logic("deadly")) then
      return false
    end
    return roams or exit.to.region == region
  end)
end

---The players in its room.
---@param npc Entity
---@return Entity[]
function npcs.company(npc)
  local room = npc.room
  return lists.filter(room and room.characters or {}, function(who) return who.is_player end)
end

---How long an NPC takes to start or join a fight.
---@return Duration
function npcs.reaction_time()
  return settings.get("round")
end

---Whether an aggressive NPC would attack this player.
---@param npc Entity
---@param who Entity
---@return boolean
function npcs.is_prey(npc, who)
  return npc:can_see(who)
end

-- Only a cache: losing it costs one more look.
local peopled, counted_at = {}, nil

---Counts a player who has just come, without waiting for the next look.
---@param region Entity
function npcs.note_arrival(region) peopled[region] = true end

---Whether a player was in the region at some time in the last second.
---@param region Entity?
---@return boolean
function npcs.is_peopled(region)
  local second = world.time() // 1
  if second ~= counted_at then
    local found = {}
    for _, who in ipairs(world.list("online")) do
      found[who.region or false] = true
    end
    peopled, counted_at = found, second
  end
  return region ~= nil and peopled[region] == true
end

---Roughly the interval, so that NPCs made together do not act together.
---@param interval Duration
---@return number
function npcs.about(interval)
  return world.seconds(interval) * (0.75 + math.random() / 2)
end

---A logic that acts again and again while a player is in the room, and has no timer otherwise.
---@param action string The name of its timer and action
---@param delay fun(self: Entity): Duration
---@param act fun(self: Entity, players: Entity[])
---@return Logic
function npcs.attentive(action, delay, act)
  local logic = {}

  function logic.Start(self)
    if not self:remaining(action) and npcs.company(self)[1] then self:after(delay(self), action) end
  end

  function logic.EnterRoom(self, event)
    if event.who.is_player or event.who == self then logic.Start(self) end
  end

  logic[action] = function(self)
    local players = npcs.company(self)
    if not players[1] then return end
    self:after(delay(self), action)
    act(self, players)
  end

  return logic
end

return npcs
