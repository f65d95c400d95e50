local speech = require("speech")
local text = require("text")

local MAX_NAME_WORDS = 4

---Splits "the old warden, hello" into someone present and the rest.
---@param who Entity
---@param line string
---@return Entity? target
---@return string content
local function address(who, line)
  local words, target, content = {}, nil, ""
  for word, rest in line:gmatch("(%S+)%s*()") do
    words[#words + 1] = word:gsub("[,:]$", "")
    local phrase = table.concat(words, " ")
    local found = who:find(phrase, "characters")
    local is_longer_name = found and world.fold(found.name):find(world.fold(phrase), 1, true)
    if found and (not target or is_longer_name) then
      target, content = found, line:sub(rest --[[@as integer]])
    end
    if #words == MAX_NAME_WORDS or word:find("[,:]$") then break end
  end
  return target, content
end

---@param name string
---@param example string
---@param act fun(who: Entity, target: Entity, content: string): boolean?, string?
---@return Command
local function directed(name, example, act)
  return {
    name = name,
    yields = true,
    syntax = "[to] TEXT",
    usage = name .. " NAME TEXT",
    example = name .. " " .. example,
    run = function(who, _, call)
      local target, content = address(who, call[1])
      if not target then return text.refuse("nobody_here") end
      if target == who then return text.refuse("sayto.self") end
      if content == "" and (name ~= "ask" or target.is_player) then
        return text.refuse_about("sayto.what", target)
      end
      return act(who, target, content)
    end,
  }
end

---Whoever has a dialog answers with it.
---@param who Entity
---@param target Entity
---@param content string
---@return boolean?, string?
local function ask(who, target, content)
  if content ~= "" then
    local topic = content:match("^[Aa]bout (.+)")
    if topic and not topic:find("%p$") then topic = topic .. "." end
    local asked, reason =
      speech.say_to(who, target, topic or content, topic and "ask.about" or "ask")
    if not asked then return false, reason end
  end
  if target.room == who.room and not speech.open_dialog(who, target) and content == "" then
    return text.refuse_about("sayto.what", target)
  end
end

---@type Command[]
return {
  directed("sayto", "Bob well met", speech.say_to),
  directed("whisper", "Bob it is a trap", speech.whisper),
  directed("ask", "warden about the gate", ask),
  {
    name = "emote",
    syntax = "TEXT",
    example = "emote tips @their hat to @Bob.",
    unlisted = true,
    run = function(who, content)
      if not content:find("@", 1, true) and not content:find("^[',]") then return "pass" end
      return speech.emote(who, content)
    end,
  },
}
