-- Speech, in tabs. A tab that is out of sight is marked when something arrives in it.
---@diagnostic disable: undefined-global, lowercase-global
local TABS = { "All", "Room", "Tells", "Group", "Other" }
local TAB_OF_CHANNEL = {
  say = "Room", emote = "Room", tell = "Tells", whisper = "Tells", group = "Group",
}
local TAB_HEIGHT, MOST_KEPT = mudlark.ROW, 300
local BAR, CHARACTER = "  | ", "[^\128-\191][\128-\191]*"

local pane = mudlark.panes.chat
local labels, consoles, unread = {}, {}, {}
local shown = "All"
---@alias Speech {time: string, tab: string, text: string}
---@type Speech[]
local history = {}
---@type string?, integer? Who heard it, and the width at which it is shown
local hearer, wrapped_at

local function draw()
  for _, tab in ipairs(TABS) do
    labels[tab]:setStyleSheet("background-color: " .. (tab == shown and "#3d5a6c" or "#1c2529"))
    labels[tab]:echo(unread[tab] and tab .. "*" or tab, "white", "c")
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

---@param speech Speech
local function show(speech)
  for _, console in ipairs({ consoles.All, consoles[speech.tab] }) do
    console:cecho("<gold>" .. speech.time .. "<reset>")
    console:echo(wrapped(speech.text, #speech.time, console.wrapAt) .. "\n")
  end
end

local function show_all()
  wrapped_at = consoles.All.wrapAt
  for _, console in pairs(consoles) do console:clear() end
  for _, speech in ipairs(history) do show(speech) end
end

mudlark.on("gmcp.Comm.Channel.Text", function()
  local message = gmcp.Comm.Channel.Text
  local tab = TAB_OF_CHANNEL[message.channel] or "Other"
  history[#history + 1] = { time = tostring(os.date("%H:%M ")), tab = tab, text = message.text }
  show(history[#history])
  if #history > MOST_KEPT then table.remove(history, 1) end
  unread[tab] = shown ~= tab and shown ~= "All"
  draw()
end)

mudlark.on("mudlark.resized", function()
  if consoles.All.wrapAt ~= wrapped_at then show_all() end
end)

mudlark.on("gmcp.Char.Name", function()
  if gmcp.Char.Name.name == hearer then return end
  hearer, history, unread = gmcp.Char.Name.name, {}, {}
  show_all()
  draw()
end)
