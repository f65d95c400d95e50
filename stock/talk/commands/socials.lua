-- A command for each entry of data/socials.yaml.
local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local text = require("text")

---@class Social
---@field you? string
---@field others? string
---@field at? {you: string?, target: string?, others: string?, missing: string?}
---@field at_self? {you: string?, others: string?}

---@type table<string, Social>
local socials = world.data("socials", {
  "map of table",
  default = {},
  fields = {
    { "you", "text", "What the player who does it sees. Without this, the social needs a target" },
    { "others", "text", "What others in the room see. `{who}` is the player who does it" },
    {
      "at",
      "table",
      "The texts to use when the player names a target, which is `{target}`",
      fields = {
        { "you", "text", "What the player who does it sees" },
        { "target", "text", "What the target sees" },
        { "others", "text", "What others in the room see" },
        { "missing", "text", "What the player sees if the target is not there" },
      },
    },
    {
      "at_self",
      "table",
      "The texts to use when players name themselves",
      fields = {
        { "you", "text", "What the player sees" },
        { "others", "text", "What others in the room see" },
      },
    },
  },
})
local names = lists.keys(socials)

---@param who Entity
---@param target Entity?
---@param lines {you: string?, target: string?, others: string?}|Social
local function perform(who, target, lines)
  local actors = { who = text.the(who), target = text.the(target or who) }
  local function show(listener, line, except)
    if not line then return end
    local filled = world.fill(line, actors, { who = who, target = target or who })
    listener:tell(filled, { speaker = who, channel = "emote", except = except })
  end
  show(who, lines.you)
  if target then show(target, lines.target) end
  show(who.room, lines.others, { who, target })
end

---@param who Entity
---@param call Call
---@return boolean, string?
local function run(who, _, call)
  local social = socials[call.name]
  local name = social.at and call[2]
  local target = name and who:find(name, "characters")
  if name and not target then
    if not social.at.missing then return text.refuse("nobody_here") end
    return false, world.fill(social.at.missing, { who = who })
  end
  local alone = target == who and social.at_self or social
  if target == who then target = nil end
  if not target and not alone.you then return text.refuse("socials.needs_target") end

  local room = who.room
  local fields = { who = who, social = call.name, content = call.name, room = room }
  local allowed, reason = Deed.new(fields, who):ask({ type = "CanEmote" })
  if allowed and target then
    allowed, reason = contact.allows(who, target, "words")
  end
  if not allowed then return false, reason end
  local deed = Deed.new({ who = who, social = call.name, target = target }, target, who)
  allowed, reason = deed:permits({ type = "CanSocial" }, function()
    return who.room == room and (not target or target.room == room), world.message("interrupted")
  end)
  if not allowed then return false, reason end
  perform(who, target, target and social.at or alone)
  return deed:send({ type = "Social" })
end

---@type Command[]
local commands = {
  {
    name = "socials",
    syntax = "",
    run = function(who)
      text.tell(who, "socials.list", { list = text.join(names) })
    end,
  },
}
for _, name in ipairs(names) do
  commands[#commands + 1] = {
    name = name,
    syntax = "[at|to] [NAME]",
    usage = name .. " [NAME]",
    help = world.message("help.social"),
    acts_on = { NAME = { "characters" } },
    unlisted = true,
    short = { name:match("^%l%l%l") },
    run = run,
  }
end
return commands
