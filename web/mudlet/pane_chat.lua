-- Speech, in tabs. A tab that is out of sight is marked when something arrives in it.
---@diagnostic disable: undefined-global, lowercase-global
local TABS = { "All", "Room", "Tells", "Group", "Channels" }
local TAB_OF_CHANNEL = {
  say = "Room", emote = "Room", tell = "Tells", whisper = "Tells", group = "Group",
}
local TAB_HEIGHT = 24
local BAR, CHARACTER = "  | ", "[^\128-\191][\128-\191]*"

local pane = mudlark.pane("chat", 65, 35)
local labels, consoles, unread = {}, {}, {}
local shown = "All"

local function draw()
  for _, tab in ipairs(TABS) do
    labels[tab]:setStyleSheet("background-color: " .. (tab == shown and "#3d5a6c" or "#1c2529"))
    labels[tab]:echo(unread[tab] and tab .. " *" or tab, "white", "c")
    if tab == shown then consoles[tab]:show() else consoles[tab]:hide() end
  end
end

for i, tab in ipairs(TABS) do
  labels[tab] = Geyser.Label:new({
    name = "mudlark.tab." .. tab,
    x = (i - 1) * 100 / #TABS .. "%", y = 0, width = 100 / #TABS .. "%", height = TAB_HEIGHT,
  }, pane)
  labels[tab]:setClickCallback(function()
    shown, unread[tab] = tab, nil
    draw()
  end)
  consoles[tab] = Geyser.MiniConsole:new({
    name = "mudlark.chat." .. tab,
    x = 0, y = TAB_HEIGHT, width = "100%", height = "100%-" .. TAB_HEIGHT .. "px",
    autoWrap = true, fontSize = 10, color = "black",
  }, pane)
end
draw()

---A character of three bytes or more may take two columns.
---@param text string
---@return integer
local function columns(text)
  return select(2, text:gsub(CHARACTER, "")) + select(2, text:gsub("[\224-\255]", ""))
end

---Mudlet wraps with no indent, which would let padded speech pass for another message.
---@param text string
---@param used integer The columns that the first line has taken already
---@param width integer
---@return string
local function wrapped(text, used, width)
  local parts = {}
  for word in text:gmatch("%S+") do
    for part in (word .. " "):gmatch(columns(word) < width - #BAR and ".+" or CHARACTER) do
      if used + columns(part) > width then parts[#parts + 1], used = "\n" .. BAR, #BAR end
      parts[#parts + 1], used = part, used + columns(part)
    end
  end
  return table.concat(parts)
end

mudlark.on("gmcp.Comm.Channel.Text", function()
  local speech = gmcp.Comm.Channel.Text
  local tab = TAB_OF_CHANNEL[speech.channel] or "Channels"
  local time = os.date("%H:%M ")
  for _, console in ipairs({ consoles.All, consoles[tab] }) do
    console:cecho("<gold>" .. time .. "<reset>")
    console:echo(wrapped(speech.text, #time, console.wrapAt) .. "\n")
  end
  unread[tab] = shown ~= tab and shown ~= "All"
  draw()
end)
