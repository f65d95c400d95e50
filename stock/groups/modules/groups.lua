-- Players who share their kills. Each member's `group` is the leader, whose `members` lists them.
local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local text = require("text")

local groups = {}

local MAX_MEMBERS = 10

---Its group with the leader first, or itself alone.
---@param who Entity
---@return Entity[]
function groups.members(who)
  local leader = who:get("group")
  if not leader then return { who } end
  return lists.filter(leader:get("members", { who }), function(member)
    return member.exists
  end)
end

---Those of them who are in its room.
---@param who Entity
---@return Entity[]
function groups.present(who)
  return lists.filter(groups.members(who), function(member)
    return member.room == who.room
  end)
end

---@param members Entity[]
local function form(members)
  local leader = members[2] and members[1]
  for _, member in ipairs(members) do
    member:set("group", leader)
    member:set("members", member == leader and members or nil)
  end
end

---@param who Entity
---@param leader Entity
---@return boolean, string?
local function check_joinable(who, leader)
  if who == leader or not who.is_player or not leader.is_player then
    return text.refuse("group.players_only")
  end
  local members, theirs = groups.members(leader), groups.members(who)
  if theirs[2] then
    local key = members[2] and "group.taken" or "group.ask_leader"
    return text.refuse(key, { who = who, leader = theirs[1] })
  end
  if members[1] ~= leader then return text.refuse("group.not_leader") end
  if #members >= MAX_MEMBERS then return text.refuse("group.full") end
  for _, member in ipairs(members) do
    if member ~= leader and not contact.check_ignoring(who, member) then
      return text.refuse("group.at_odds", { who = who })
    end
  end
  return true
end

---@param leader Entity
---@param who Entity
---@return boolean, string?
function groups.invite(leader, who)
  local allowed, reason = Deed.new({ who = who, leader = leader }, leader, who)
    :permits({ type = "CanGroup" }, function()
      local is_welcome, why = contact.may_invite(leader, who)
      if not is_welcome then return false, why end
      return check_joinable(who, leader)
    end)
  if not allowed then return false, reason end
  who:set("invited_by", leader)
  text.tell(leader, "group.invites", { who = who })
  text.tell(who, "group.invited", { who = leader })
  return true
end

---@param who Entity
---@param leader Entity
---@return boolean, string?
function groups.join(who, leader)
  local deed = Deed.new({ who = who, leader = leader }, leader, who)
  local allowed, reason = deed:permits({ type = "CanGroup" }, function()
    local is_welcome, why = contact.allows(who, leader, "agreed")
    if not is_welcome then return false, why end
    return check_joinable(who, leader)
  end)
  who:set("invited_by", nil)
  if not allowed then return false, reason end
  local members = groups.members(leader)
  world.tell(world.message("group.joins", { who = who }), { to = members })
  text.tell(who, "group.joined", { who = leader })
  members[#members + 1] = who
  form(members)
  return deed:send({ type = "Group" })
end

---@param who Entity
---@return boolean, string?
function groups.leave(who)
  local others = lists.without(groups.members(who), who)
  if not others[1] then return text.refuse("group.none") end
  form({ who })
  form(others)
  text.tell(who, "group.left")
  world.tell(world.message("group.leaves", { who = who }), { to = others })
  return true
end

return groups
