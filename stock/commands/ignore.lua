local hearing = require("hearing")
local lists = require("lists")
local staff = require("staff")
local text = require("text")

local MAX_IGNORED = 100

---@param who Entity
---@return string[]
local function ignored_names(who)
  local ignored, names = who:get("ignored", {}), {}
  for _, id in ipairs(lists.keys(ignored)) do
    if ignored[id].exists then names[#names + 1] = ignored[id].name end
  end
  return names
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function ignore(who, name)
  local names = ignored_names(who)
  if name == "" then
    return text.tell(who, names[1] and "ignore.list" or "ignore.none", { list = text.join(names) })
  end
  local other = world.find("player", name)
  if not other then return text.refuse("ignore.unknown") end
  if other == who or staff.ranks(other, "moderator") then
    return text.refuse("ignore.cannot", { who = other })
  end
  if #names >= MAX_IGNORED then return text.refuse("ignore.too_many", { count = MAX_IGNORED }) end
  hearing.set(who, "ignored", other.id, other)
  text.tell(who, "ignore.done", { who = other })
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function unignore(who, name)
  local other = world.find("player", name)
  if not other or not who:get({ "ignored", other.id }) then return text.refuse("ignore.absent") end
  hearing.set(who, "ignored", other.id, nil)
  text.tell(who, "ignore.undone", { who = other })
end

---@type Command[]
return {
  { name = "ignore", syntax = "[NAME]", run = ignore },
  { name = "unignore", syntax = "NAME", run = unignore },
}
