-- A command for each entry of data/channels.yaml.
local Deed = require("deed")
local hearing = require("hearing")
local lists = require("lists")
local staff = require("staff")
local text = require("text")

---@class Channel
---@field label? string
---@field help? string
---@field level? Level
---@field scope? "region"

---@type table<string, Channel>
local channels = world.data("channels", {
  "map of table",
  default = {},
  fields = {
    { "label", "text", "The label at the start of each message. The default is the channel's key" },
    { "help", "text", "What `help` says about the channel" },
    {
      "level",
      "choice",
      "The level needed to use it",
      choices = { "player", "builder", "moderator", "admin" },
    },
    {
      "scope",
      "choice",
      "With `region`, only players in the speaker's region hear it",
      choices = { "world", "region" },
    },
  },
})
local names = lists.keys(channels)

---@param who Entity
---@param name string
---@param content string
local function broadcast(who, name, content)
  local channel = channels[name]
  local line = world.message("channel.line", {
    channel = channel.label or name,
    who = who,
    text = content,
  })
  local audience = { speaker = who, channel = name }
  if channel.level then
    audience.to = lists.filter(staff.online(channel.level), function(listener)
      return channel.scope ~= "region" or listener.region == who.region
    end)
  elseif channel.scope == "region" then
    return who.region:tell(line, audience)
  end
  world.tell(line, audience)
end

---@param who Entity
---@param content string
---@param call Call
---@return boolean?, string?
local function speak(who, content, call)
  local name, switch = call.name, world.fold(content)
  if switch == "on" or switch == "off" then
    hearing.set(who, "muted", name, switch == "off" or nil)
    return text.tell(who, "channel." .. switch, { channel = name })
  end
  if who:get({ "muted", name }) then return text.refuse("channel.off", { channel = name }) end
  local deed = Deed.new({ who = who, channel = name, content = content }, who)
  local allowed, reason = who:query(deed:complete({ type = "CanChat" }))
  if allowed then
    allowed, reason = deed:ask({ type = "CanChannel" })
  end
  if not allowed or not who.room then return false, reason end
  broadcast(who, name, content)
  return deed:send({ type = "Channel" })
end

---@param who Entity
local function show(who)
  for _, name in ipairs(names) do
    if who:has_level(channels[name].level or "player") then
      text.tell(
        who,
        who:get({ "muted", name }) and "channel.off" or "channel.on",
        { channel = name }
      )
    end
  end
end

---@type Command[]
local commands = { { name = "channels", syntax = "", run = show } }
for _, name in ipairs(names) do
  commands[#commands + 1] = {
    name = name,
    syntax = "TEXT",
    usage = name .. " TEXT|on|off",
    help = channels[name].help or world.message("help.channel"),
    level = channels[name].level,
    run = speak,
  }
end
return commands
