-- Speech, in tabs. A tab that is out of sight is marked when something arrives in it.
---@diagnostic disable: undefined-global, lowercase-global
local TABS = { "All", "Room", "Tells", "Group", "Channels" }
local TAB_OF_CHANNEL = {
  say = "Room", emote = "Room", tell = "Tells", whisper = "Tells", group = "Group",
}
local TAB_HEIGHT = 24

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

mudlark.on("gmcp.Comm.Channel.Text", function()
  local speech = gmcp.Comm.Channel.Text
  local tab = TAB_OF_CHANNEL[speech.channel] or "Channels"
  for _, console in ipairs({ consoles.All, consoles[tab] }) do
    -- Speech has no colour, so a wrapped line cannot pass for another message.
    console:cecho("<gold>" .. os.date("%H:%M") .. "<reset> ")
    console:echo(speech.text .. "\n")
  end
  unread[tab] = shown ~= tab and shown ~= "All"
  draw()
end)
