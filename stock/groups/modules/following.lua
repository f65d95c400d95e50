-- Walking behind someone.
local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local following = {}

local MAX_FOLLOWERS = 20
local MAX_PROCESSION = 50

---@param leader Entity
---@return Entity[]
function following.followers(leader)
  return lists.filter(leader:get("followers", {}), function(who)
    return who:get("leader") == leader
  end)
end

---@param leader Entity
---@param followers Entity[]
local function set_followers(leader, followers)
  leader:set("followers", followers[1] and followers)
  roles.set(leader, "leading", followers[1])
end

---@param who Entity
---@return boolean, string?
function following.stop(who)
  local leader = who:get("leader")
  if not leader then return text.refuse("unfollow.nobody") end
  who:set("leader", nil)
  set_followers(leader, following.followers(leader))
  text.tell(who, "unfollow.you", { target = text.the(leader) })
  text.tell(leader, "unfollow.target", { who = text.the(who) })
  return true
end

---It asks nobody, and tells nobody of the new leader.
---@param who Entity
---@param leader Entity
function following.attach(who, leader)
  following.stop(who)
  local followers = following.followers(leader)
  followers[#followers + 1] = who
  who:set("leader", leader)
  set_followers(leader, followers)
end

---@param who Entity
---@param leader Entity
---@return boolean, string?
function following.start(who, leader)
  local deed = Deed.new({ who = who, leader = leader }, leader, who)
  local allowed, reason = deed:permits({ type = "CanFollow" }, function()
    if who == leader or not who.room or who.room ~= leader.room then
      return text.refuse("nobody_here")
    end
    if who:get("leader") == leader then return text.refuse_about("follow.already", leader) end
    if #following.followers(leader) >= MAX_FOLLOWERS then
      return text.refuse_about("follow.crowded", leader)
    end
    return contact.allows(who, leader, "deed")
  end)
  if not allowed then return false, reason end
  following.attach(who, leader)
  text.narrate(who, "follow", nil, leader)
  return deed:send({ type = "Follow" })
end

---Brings along those left behind, and theirs in turn. It is a loop, since a long file of followers
---would nest too deeply.
---@param first Entity
---@param move Event The EnterRoom of the first
function following.bring_along(first, move)
  local procession = { first }
  for _, leader in ipairs(procession) do
    for _, who in ipairs(following.followers(leader)) do
      if not contact.allows(who, leader, "agreed") then
        following.stop(who)
      elseif who.room == move.from and #procession <= MAX_PROCESSION then
        text.tell(who, "follow.along", { target = text.the(leader), direction = move.direction })
        local went, reason = world.try({
          type = "AttemptEnterPortal",
          who = who,
          direction = move.direction,
          data = "following",
        })
        if went then procession[#procession + 1] = who end
        if not went and reason then who:tell(reason) end
        if not went then text.tell(who, "follow.left_behind") end
      end
    end
  end
end

return following
