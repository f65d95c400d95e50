-- Keeps text that crosses the bridge from being taken for anything but text.
local discord_text = {}

local MAX_HEARD = 500 -- characters

---@param text string
---@param most integer
---@return string
local function cut(text, most)
  return utf8.len(text) > most and text:sub(1, utf8.offset(text, most) - 1) .. "…" or text
end

---@param text string
---@return string
function discord_text.one_line(text)
  return (text:gsub("[\n ]+", " "):gsub("^ ", ""):gsub(" $", ""))
end

---Markdown is escaped, and a space of no width follows each "@", so no mention is even shown.
---Discord finds no Markdown in a plain address, and would keep a backslash as part of it.
---@param word string
---@return string
local function escape_word(word)
  if word:find("^https?://%w[%w.-]*/[%w._~/?#=&%%+-]*$") then return word end
  return (word:gsub("[\\*_~`|<>%[%]#]", "\\%0"):gsub("@", "@\u{200B}"))
end

---@param text string
---@return string
local function escape(text)
  return (discord_text.one_line(world.plain(text)):gsub("%S+", escape_word))
end

---@param name string
---@param content string
---@param most integer
---@return string
function discord_text.to_discord(name, content, most)
  return ("**%s:** %s"):format(escape(name), escape(cut(content, (most - 100) // 2)))
end

---@param message table
---@return string
function discord_text.from_discord(message)
  local names = {}
  for _, user in ipairs(message.mentions or {}) do
    names[user.id] = "@" .. user.username
  end
  local text = (message.content or ""):gsub("<@!?(%d+)>", names):gsub("<a?(:[%w_]+:)%d+>", "%1")
  if #(message.attachments or {}) > 0 then
    text = text .. " " .. world.message("discord.attachment")
  end
  return cut(discord_text.one_line(text), MAX_HEARD)
end

return discord_text
