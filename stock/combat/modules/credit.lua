-- Who has harmed a character, and what each gets when it dies.
local experience = require("experience")
local groups = require("groups")
local lists = require("lists")

local credit = {}

---@param victim Entity
---@param attacker Entity?
---@param amount integer
---@param was_whole boolean Then earlier harm has healed, and no longer counts
function credit.note(victim, attacker, amount, was_whole)
  if was_whole then victim:set("harmed_by", nil) end
  if attacker and attacker ~= victim then victim:add({ "harmed_by", attacker.id }, amount) end
end

---Those who share what a fighter earns: its group at the death. A follower fights for its leader.
---@param fighter Entity
---@param room Entity?
---@return Entity[]
local function party_of(fighter, room)
  local leader = not fighter.is_player and fighter:get("leader")
  fighter = leader and leader.is_player and leader or fighter
  return lists.filter(groups.members(fighter), function(member)
    local is_there = member.room and (member == fighter or member.room == room)
    return is_there and not member:is_restricted("play")
  end)
end

---@param victim Entity
---@param killer Entity?
---@return Entity[] earners
---@return table<Entity, number> shares Of 1
function credit.shares(victim, killer)
  local harm, total = victim:get("harmed_by", {}), 0
  if killer and killer.exists then harm[killer.id] = harm[killer.id] or 1 end
  for _, amount in pairs(harm) do
    total = total + amount
  end
  local earners, shares = {}, {}
  for _, id in ipairs(lists.keys(harm)) do
    local fighter = world.find("character", id)
    local party = fighter and party_of(fighter, victim.room) or {}
    for _, who in ipairs(party) do
      if not shares[who] then earners[#earners + 1] = who end
      shares[who] = (shares[who] or 0) + harm[id] / total / #party
    end
  end
  return earners, shares
end

local ROUNDING = 1e-6

---The experience that one of its killers gets.
---@param victim Entity
---@param _who Entity
---@param share number Of 1
---@return integer
function credit.worth(victim, _who, share)
  local worth = victim.is_player and 0 or victim:get("xp") or victim:get("max_hp", 0)
  return math.ceil(worth * share - ROUNDING)
end

---@param victim Entity
---@param killer Entity?
---@param corpse Entity?
function credit.give(victim, killer, corpse)
  local earners, shares = credit.shares(victim, killer)
  victim:set("harmed_by", nil)
  local template = victim.template and victim.template.key
  local foremost = shares[killer] and killer or earners[1]
  for _, who in ipairs(earners) do
    if shares[who] > shares[foremost] + ROUNDING then foremost = who end
  end
  for _, who in ipairs(earners) do
    experience.award(who, credit.worth(victim, who, shares[who]))
    if who.exists then
      local action = { type = "Kill", who = who, victim = victim, template = template }
      action.share = shares[who]
      action.spoils = who == foremost and corpse and corpse.exists and corpse or nil
      world.try({ type = "Do", entity = who, action = action })
    end
  end
end

return credit
