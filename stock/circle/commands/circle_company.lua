-- Other players, in the words that tbaMUD has for them.
local classes = require("classes")
local groups = require("groups")
local lists = require("lists")
local profiles = require("profiles")
local text = require("text")

local CLASS_WIDTH = 10

---@param who Entity
---@param line string
local function perform(who, line) world.try({ type = "Command", who = who, content = line }) end

---@param who Entity
local function show_players(who)
  local players = lists.filter(world.list("online"), function(other)
    return other == who or who:can_see(other)
  end)
  table.sort(players, function(a, b) return a.name < b.name end)
  local lines = { world.message("circle.who.heading", { count = #players }) }
  for _, player in ipairs(players) do
    local class = classes.of(player, "class") and classes.name("class", player:get("class")) or ""
    lines[#lines + 1] = world.message("circle.who.line", {
      level = ("%2d"):format(player:effective("level")),
      class = class .. (" "):rep(CLASS_WIDTH - (utf8.len(class) or 0)),
      name = profiles.heading(player, who),
    })
  end
  who:page(table.concat(lines, "\n"))
end

---@param who Entity
---@return Entity[]
local function open_leaders(who)
  return lists.filter(world.list("online"), function(other)
    return other:get("group_is_open") and groups.members(other)[1] == other and who:can_see(other)
  end)
end

---@type table<string, fun(who: Entity, name: string): boolean?, string?>
local GROUP = {}

function GROUP.new(who)
  if groups.members(who)[1] ~= who then return text.refuse("group.taken", { who = who }) end
  who:set("group_is_open", true)
  text.tell(who, "circle.group.opened", { name = who.name })
end

function GROUP.close(who)
  who:set("group_is_open", nil)
  text.tell(who, "circle.group.closed")
end

function GROUP.join(who, name)
  local other = who:find(name, "characters")
  if not other then return text.refuse("nobody_here") end
  local leader = groups.members(other)[1]
  if not leader:get("group_is_open") and who:get("invited_by") ~= leader then
    return text.refuse("circle.group.not_open", { who = other })
  end
  return groups.join(who, leader)
end

function GROUP.leave(who)
  local was_open = who:get("group_is_open")
  if was_open and not groups.members(who)[2] then return GROUP.close(who, "") end
  who:set("group_is_open", nil)
  return groups.leave(who)
end

function GROUP.kick(who, name)
  if name == "" then return text.refuse("group.no_member") end
  perform(who, "ungroup " .. name)
end

function GROUP.list(who)
  local leaders = open_leaders(who)
  if not leaders[1] then return text.refuse("circle.group.none_open") end
  for _, leader in ipairs(leaders) do
    text.tell(who, "circle.group.line", { who = leader, count = #groups.members(leader) })
  end
end

---@type Command[]
local commands = {
  { name = "who", syntax = "", run = show_players },
  {
    name = "group",
    syntax = "new|join|leave|kick|list|close [NAME]",
    help = world.message("help.open_group"),
    acts_on = { NAME = { "elsewhere" } },
    run = function(who, _, call) return GROUP[call[1]](who, call[2] or "") end,
  },
}

local CHANNELS = { nogossip = "chat", noauction = "auction", nograts = "grats", noshout = "shout" }
for _, name in ipairs(lists.keys(CHANNELS)) do
  local channel = CHANNELS[name]
  commands[#commands + 1] = {
    name = name,
    syntax = "",
    unlisted = true,
    help = world.message("help.switch_channel", { channel = channel }),
    run = function(who)
      perform(who, channel .. (who:get({ "muted", channel }) and " on" or " off"))
    end,
  }
end

return commands
