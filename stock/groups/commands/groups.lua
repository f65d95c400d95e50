local following = require("following")
local groups = require("groups")
local lists = require("lists")
local text = require("text")
local vitals = require("vitals")

---@param who Entity
---@return boolean?, string?
local function show(who)
  local members = groups.members(who)
  if not members[2] then return text.refuse("group.none") end
  text.tell(who, "group.heading", { who = members[1] })
  for _, member in ipairs(members) do
    local hp, most = vitals.settle(member)
    local room = member.room or world.message("group.offline")
    text.tell(who, "group.line", { who = member, hp = hp, max_hp = most, room = room })
  end
end

---@param who Entity
---@return boolean?, string?
local function invite_followers(who)
  local members = groups.members(who)
  local guests = lists.filter(following.followers(who), function(other)
    return other.is_player and other.room == who.room and not lists.has(members, other)
  end)
  if not guests[1] then return text.refuse("group.no_followers") end
  for _, guest in ipairs(guests) do
    local is_invited, reason = groups.invite(who, guest)
    if not is_invited and reason then who:tell(reason) end
  end
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function group(who, name)
  if name == "" then return show(who) end
  if world.fold(name) == "all" then return invite_followers(who) end
  local other = who:choose("NAME")
  if not other then return text.refuse("nobody_here") end
  if who:get("invited_by") == other then return groups.join(who, other) end
  return groups.invite(who, other)
end

---@param who Entity
---@param name string
---@return boolean, string?
local function ungroup(who, name)
  if name == "" then return groups.leave(who) end
  local members = groups.members(who)
  local member = who:match(name, members)[1]
  if not member then return text.refuse("group.no_member") end
  if members[1] ~= who and member ~= who then return text.refuse("group.not_leader") end
  return groups.leave(member)
end

---@param who Entity
---@param content string
---@return boolean?, string?
local function gtell(who, content)
  local others = lists.without(groups.members(who), who)
  if not others[1] then return text.refuse("group.none") end
  local allowed, reason = who:query({ type = "CanChat", who = who, content = content })
  if not allowed then return false, reason end
  local words = { who = who, text = content }
  who:tell(world.message("gtell.you", words), { speaker = who, channel = "group" })
  world.tell(
    world.message("gtell.others", words),
    { to = others, speaker = who, channel = "group" }
  )
end

---@type Command[]
return {
  {
    name = "group",
    short = { "gr" },
    syntax = "[NAME]",
    example = "group Bob",
    acts_on = {
      NAME = {
        "characters",
        applies = function(who, other) return other.is_player and other ~= who end,
      },
    },
    run = group,
  },
  { name = "ungroup", syntax = "[NAME]", acts_on = { NAME = { "elsewhere" } }, run = ungroup },
  { name = "gtell", syntax = "TEXT", run = gtell },
}
