-- Bridges one of the world's channels to one on Discord. See docs/builders/kits/discord.md.
--
-- Posting and reading share one request at a time, so one wait obeys every rate limit. The state is
-- in a record, and the start room's region carries the timer and gets the answers.
local staff = require("staff")
local text_of = require("discord_text")

local discord = {}

discord.declares = {
  world = {
    {
      "discord_channel_id",
      "text",
      "The id of the channel on Discord. Without it there is no bridge",
    },
    { "discord_channel", "data/channels", "The world's channel", default = "ooc" },
    { "discord_poll", "time", "How often Discord is asked for new messages", default = 3, min = 1 },
    { "discord_url", "text", "Where Discord's API is", default = "https://discord.com/api/v10" },
  },
}

local MAX_WAITING = 200 -- lines
local MAX_CONTENT = 2000 -- Discord's limit on a message
local MAX_BACKLOG = 60 -- seconds for which what was said on Discord is worth showing
local MAX_PAUSE = 300
local MIN_PAUSE = 0.1 -- the least that one timer may wait after another
local PAGE = 20
local SUPPRESS_EMBEDS = 4
local IS_SPEECH = { [0] = true, [19] = true } -- plain messages and replies, not Discord's notices

local function state()
  return world.record("discord bridge")
end

---@param key string
---@param arguments table
local function warn(key, arguments)
  local warning = world.message(key, arguments)
  world.log(warning)
  world.tell(warning, { to = staff.online("admin") })
end

---@param reason string
local function stop(reason)
  state():set("is_stopped", true)
  warn("discord.stopped", { reason = reason })
end

---@param bridge Entity
---@param query string
---@param request table
local function call(bridge, query, request)
  request.url = ("%s/channels/%s/messages%s"):format(
    world.effective("discord_url"),
    world.get("discord_channel_id"),
    query
  )
  request.headers = {
    Authorization = { "Bot ", { secret = "discord" } },
    ["User-Agent"] = "DiscordBot (mudlark, 1)",
  }
  request.answer, request.tries = "DiscordAnswer", 1
  local is_valid, is_queued = pcall(bridge.request, bridge, request)
  if not is_valid then
    return stop(world.message("discord.unlisted", { url = world.effective("discord_url") }))
  end
  if not is_queued then return bridge:after(MAX_PAUSE, "DiscordTurn") end
  state():set("is_busy", true)
end

---A message keeps its nonce until Discord has taken it, so a second try does not post it twice.
---@return table? message
local function next_message()
  local message, lines = state():get("message"), state():get("lines", {})
  if message or #lines == 0 then return message end
  local content = table.remove(lines, 1)
  while lines[1] and #content + #lines[1] < MAX_CONTENT do
    content = content .. "\n" .. table.remove(lines, 1)
  end
  message = {
    content = content,
    nonce = ("%d-%d"):format(world.real_time(), state():add("posts", 1)),
    enforce_nonce = true,
    flags = SUPPRESS_EMBEDS,
  }
  state():set("lines", lines)
  state():set("message", message)
  return message
end

---Posts or reads, whichever is due. Nothing is read while nobody is online to hear it.
---@param bridge Entity
function discord.take_turn(bridge)
  local record, now = state(), world.time()
  if record:get("is_busy") or record:get("is_stopped") then return end
  local read_at = #world.list("online") > 0 and record:get("read_at", 0)
  local has_post = record:get("message") or #record:get("lines", {}) > 0
  if not (has_post or read_at) then return end
  local due = math.max(record:get("paused_until", 0), has_post and 0 or read_at)
  if due > now then return bridge:after(math.max(due - now, MIN_PAUSE), "DiscordTurn") end

  if read_at and read_at <= now and not (has_post and record:get("was_reading")) then
    local after = now - read_at < MAX_BACKLOG and record:get("last_id")
    record:set("was_reading", true)
    local query = after and ("?limit=%d&after=%s"):format(PAGE, after) or "?limit=1"
    return call(bridge, query, { data = after and "news" or "place" })
  end
  local message = assert(next_message())
  message.allowed_mentions = { parse = {} }
  record:set("was_reading", nil)
  call(bridge, "", { json = message, data = "post" })
end

---@param message table
local function show(message)
  local name = world.effective("discord_channel")
  if message.author.bot or message.webhook_id or not IS_SPEECH[message.type or 0] then return end
  local said = text_of.from_discord(message)
  if said == "" then return end
  local line = world.message("discord.line", {
    channel = world.data("channels")[name].label or name,
    name = text_of.one_line(message.author.username),
    text = said,
  })
  local listeners = {}
  for _, player in ipairs(world.list("online")) do
    if not player:get({ "muted", name }) then listeners[#listeners + 1] = player end
  end
  world.tell(line, { to = listeners, channel = name })
end

---@param messages table[]
---@param are_new boolean
local function read(messages, are_new)
  table.sort(messages, function(a, b)
    return #a.id < #b.id or (#a.id == #b.id and a.id < b.id)
  end)
  for _, message in ipairs(messages) do
    if are_new then pcall(show, message) end -- an odd one must not hold up the rest
  end
  local newest = messages[#messages]
  if newest or not are_new then state():set("last_id", newest and newest.id or "0") end
end

---@param answer Event
---@return number seconds
local function pause_for(answer)
  local headers = answer.headers or {}
  if answer.status == 429 then
    local wait = type(answer.json) == "table" and answer.json.retry_after
    return tonumber(wait or headers["retry-after"]) or MAX_PAUSE
  end
  if not answer.ok then return math.min(MAX_PAUSE, 2 ^ state():add("failures", 1)) end
  state():set("failures", nil)
  local is_spent = headers["x-ratelimit-remaining"] == "0"
  return is_spent and tonumber(headers["x-ratelimit-reset-after"]) or 0
end

---@param bridge Entity
---@param answer Event
function discord.take_answer(bridge, answer)
  local status = answer.status
  state():set("is_busy", nil)
  state():set("paused_until", world.time() + pause_for(answer))
  -- Discord bans an address that keeps making requests like these.
  if status == 401 or status == 403 or status == 404 then
    return stop(world.message("discord.refused", { status = status }))
  end
  if answer.error and state():get("failures") == 1 then
    warn("discord.unreachable", { reason = answer.error })
  elseif status == 400 and answer.data == "post" then
    local reason = type(answer.json) == "table" and answer.json.message or status
    warn("discord.dropped", { reason = text_of.one_line(tostring(reason)) })
  end
  if answer.data == "post" then
    if answer.ok or status == 400 then state():set("message", nil) end
  elseif answer.ok then
    pcall(read, answer.json, answer.data == "news") -- an odd answer must not leave the bridge busy
    state():set("read_at", world.time() + world.seconds(world.effective("discord_poll")))
  end
  bridge:after(0, "DiscordTurn")
end

---Has the bridge look whether there is something to do.
function discord.wake()
  local bridge = state():get("bridge")
  if bridge then bridge:after(0, "DiscordTurn") end
end

---@param who Entity
---@param channel string
---@param content string
function discord.hear(who, channel, content)
  if channel ~= world.effective("discord_channel") or not state():get("bridge") then return end
  local lines = state():get("lines", {})
  if #lines == MAX_WAITING then table.remove(lines, 1) end
  lines[#lines + 1] = text_of.to_discord(who.name, content, MAX_CONTENT)
  state():set("lines", lines)
  discord.wake()
end

---@return string[]?
function discord.on_world_load()
  local name = world.effective("discord_channel")
  local channel = world.data("channels")[name]
  local level = channel and (channel.level or "player")
  local is_public = level == "player" and channel.scope ~= "region"
  local bridge = world.get("discord_channel_id") and is_public and world.setting("start").region
  state():set("bridge", bridge or nil)
  state():set("is_stopped", not bridge or nil)
  if bridge and not bridge:has_logic("discord_bridge") then
    world.raise { type = "AddLogic", entity = bridge, logic = "discord_bridge" }
  end
  discord.wake()
  return not is_public and { world.message("discord.no_channel", { channel = name }) } or nil
end

return discord
