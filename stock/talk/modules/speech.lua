-- Speech and emotes that read differently to those at whom they are aimed.
local Deed = require("deed")
local contact = require("contact")
local text = require("text")

local speech = {}

---@param who Entity
---@param condition Event
---@param targets Entity[]
---@return boolean, string?
local function may_utter(who, condition, targets)
  local room = who.room
  local deed = Deed.new({ who = who, room = room, region = who.region }, who)
  return deed:permits(condition, function()
    for _, target in ipairs(targets) do
      if not room or target.room ~= room then return text.refuse("nobody_here") end
      local allowed, reason = contact.allows(who, target, "words")
      if not allowed then return false, reason end
    end
    return who.room == room, world.message("interrupted")
  end)
end

---Sends the action to all who would get it from `say` or `emote`.
---@param who Entity
---@param action Event
---@return true
local function spread(who, action)
  local room = assert(who.room)
  action.who, action.room, action.region = who, room, room.region
  for _, listener in ipairs(room.characters) do
    if listener.room == room then listener:react(action) end
  end
  room:react(action)
  if room.region then room.region:react(action) end
  return true
end

---Shows KEY.you, KEY.target and KEY.others, as speech.
---@param who Entity
---@param target Entity
---@param key string
---@param content string
local function voice(who, target, key, content)
  local words = { who = who, target = text.the(target), text = content }
  local audience = { speaker = who, channel = "say" }
  who:tell(world.message(key .. ".you", words), audience)
  target:tell(world.message(key .. ".target", words), audience)
  audience.except = { who, target }
  who.room:tell(world.message(key .. ".others", words), audience)
end

---@param who Entity
---@param target Entity
---@param content string
---@param key? string Of the messages
---@return boolean, string?
function speech.say_to(who, target, content, key)
  local allowed, reason = may_utter(who, { type = "CanSay", content = content }, { target })
  if not allowed then return false, reason end
  voice(who, target, key or "sayto", content)
  return spread(who, { type = "Say", content = content, receiver = target })
end

---@param who Entity
---@param target Entity
---@param content string
---@return boolean, string?
function speech.whisper(who, target, content)
  local allowed, reason = may_utter(who, { type = "CanSay", content = content }, { target })
  if not allowed then return false, reason end
  if not target:query({ type = "CanHear", who = target, character = who, content = "say" }) then
    return text.refuse_about("whisper.unheard", target)
  end
  voice(who, target, "whisper", content)
  target:react({ type = "Whispered", who = who, receiver = target, content = content })
  return true
end

---Starts a conversation, if the NPC has a dialog.
---@param who Entity
---@param npc Entity
---@return boolean has_dialog
function speech.open_dialog(who, npc)
  for _, verb in ipairs(who:verbs(npc)) do
    if verb.line:find("^talk ") then
      world.try({ type = "Command", who = who, content = verb.line })
      return true
    end
  end
  return false
end

local PRONOUNS = { they = true, them = true, their = true, theirs = true, themself = true }

---@param content string
---@param name fun(word: string, form: string?): string? Nil leaves the mention as it is
---@return string
local function replace_mentions(content, name)
  local replaced = (" " .. content):gsub(
    "(%s%p?)@([%w\128-\255]+)([.']?%a*)",
    function(lead, word, tail)
      ---@type string?
      local form = tail == "'s" and "possessive" or tail:match("^%.(%a+)$")
      if form == "possessive" or PRONOUNS[form] then
        tail = ""
      elseif PRONOUNS[word] then
        word, form = "me", word
      else
        form = nil
      end
      local named = name(word, form)
      return named and lead .. named .. tail
    end
  )
  return replaced:sub(2)
end

---An emote that may begin with 's, and name those present as @bob, @bob's or @bob.their.
---@param who Entity
---@param content string
---@return boolean|"pass", string?
function speech.emote(who, content)
  local named, targets, is_target = {}, {}, { [who] = true }
  replace_mentions(content, function(word)
    named[word] = named[word] or who:find(word, "characters")
    local target = named[word]
    if target and not is_target[target] then
      targets[#targets + 1], is_target[target] = target, true
    end
  end)
  local is_joined = content:find("^'s ") or content:find("^, ")
  if not is_joined and not next(named) then return "pass" end

  ---@param reader Entity?
  local function as_read(reader)
    return replace_mentions(content, function(word, form)
      local target = named[word]
      if not target then return nil end
      if target == reader then return world.message("pose.you." .. (form or "name")) end
      if PRONOUNS[form] then return target:mention(form) end
      return world.message(form and "pose.possessive" or "pose.name", { name = text.the(target) })
    end)
  end

  local plain = world.plain(as_read())
  local allowed, reason = may_utter(who, { type = "CanEmote", content = plain }, targets)
  if not allowed then return false, reason end
  local key, audience = is_joined and "pose.joined" or "emote", { speaker = who, channel = "emote" }
  for _, target in ipairs(targets) do
    target:tell(world.message(key, { who = who, text = as_read(target) }), audience)
  end
  audience.except = targets
  who.room:tell(world.message(key, { who = who, text = as_read() }), audience)
  return spread(who, { type = "Emote", content = plain })
end

return speech
