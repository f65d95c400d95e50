local contact = require("contact")
local following = require("following")
local groups = require("groups")
local hearing = require("hearing")
local lists = require("lists")
local text = require("text")
local trades = require("trades")

local MAX_IGNORED = 100

---@param who Entity
local function show(who)
  local ignored, names = who:get("ignored", {}), {}
  for i, id in ipairs(lists.keys(ignored)) do
    names[i] = ignored[id]
  end
  text.tell(who, names[1] and "ignore.list" or "ignore.none", { list = text.join(names) })
end

---Ends whatever is under way with those whom it ignores.
---@param who Entity
local function part_from(who)
  ---@param other Entity?
  local function is_ignored(other) return other and contact.ignores(who, other) end
  for _, follower in ipairs(lists.filter(following.followers(who), is_ignored)) do
    following.stop(follower)
  end
  if is_ignored(who:get("leader")) then following.stop(who) end
  if is_ignored((trades.partner(who))) then who:close_window("trade") end
  local members = groups.members(who)
  for _, member in ipairs(lists.filter(members, is_ignored)) do
    groups.leave(members[1] == who and member or who)
  end
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function ignore(who, name)
  if name == "" then return show(who) end
  local id, other = world.account_id(name), world.find("player", name)
  if not id then return text.refuse("ignore.unknown") end
  name = other and other.name or name
  if id == who.account_id or other and other:has_level("moderator") then
    return text.refuse("ignore.cannot", { who = name })
  end
  if #lists.keys(who:get("ignored", {})) >= MAX_IGNORED then
    return text.refuse("ignore.too_many", { count = MAX_IGNORED })
  end
  hearing.set(who, "ignored", id, name)
  text.tell(who, "ignore.done", { who = name })
  part_from(who)
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function unignore(who, name)
  local ignored, id = who:get("ignored", {}), world.account_id(name)
  for each, listed in pairs(ignored) do
    if world.fold(listed) == world.fold(name) then id = each end -- it may have been renamed since
  end
  if not id or not ignored[id] then return text.refuse("ignore.absent") end
  hearing.set(who, "ignored", id, nil)
  text.tell(who, "ignore.undone", { who = ignored[id] })
end

---@type Command[]
return {
  { name = "ignore", syntax = "[NAME]", run = ignore },
  { name = "unignore", syntax = "NAME", run = unignore },
}
