-- A column on the right, with the map, the gauges and the chat.
---@diagnostic disable: undefined-global, lowercase-global
local SHARE = 0.3 -- of the window
local SNUG, SCROLL_BAR = 230, 16 -- pixels
local FEWEST_COLUMNS = 40 -- Mudlet never reports less, so the server's lines can be this long
local MAP_SHARE, GAUGE_ROWS = 0.55, 4
local LINES_REWRAPPED, GREETING_SECONDS = 200, 0.5
mudlark.ROW = 20 -- the height of a gauge, tab or caption

local column = Geyser.Container:new({ name = "mudlark.column", y = 0, height = "100%" })
mudlark.panes = {}
for _, name in ipairs({ "map", "gauges", "chat" }) do
  mudlark.panes[name] = Geyser.Container:new({ name = "mudlark." .. name }, column)
end

---Labels show HTML.
---@param text string
---@return string
function mudlark.escape(text)
  return (text:gsub("[&<>]", { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;" }))
end

---@param pane table
---@param top integer
---@param height integer
local function place(pane, top, height)
  pane:move(0, top)
  pane:resize("100%", height)
end

local function make_room()
  local width, height = getMainWindowSize()
  local spare = width - FEWEST_COLUMNS * calcFontSize("main") - SCROLL_BAR
  local border = math.floor(math.max(width / 5, math.min(math.max(width * SHARE, SNUG), spare)))
  if border ~= getBorderRight() then setBorderRight(border) end
  column:move(width - border, 0)
  column:resize(border, "100%")
  local gauges = GAUGE_ROWS * mudlark.ROW
  local chart = math.max(0, math.floor((height - gauges) * MAP_SHARE))
  place(mudlark.panes.map, 0, chart)
  place(mudlark.panes.gauges, chart, gauges)
  place(mudlark.panes.chat, chart + gauges, math.max(0, height - chart - gauges))
  raiseEvent("mudlark.resized")
end

---The column would cover what came before the package, or before the server knew the width.
local function wrap_earlier_text()
  local own_wrap = getWindowWrap("main")
  local pixels = getMainWindowSize() - getBorderRight() - SCROLL_BAR
  local room = math.floor(pixels / calcFontSize("main"))
  setWindowWrap("main", math.min(own_wrap, room))
  local last = getLastLineNumber("main")
  for line = last, math.max(0, last - LINES_REWRAPPED), -1 do
    if #(getLines("main", line, line + 1)[1] or "") > room then wrapLine("main", line) end
  end
  setWindowWrap("main", own_wrap)
end

make_room()
wrap_earlier_text()
column:show()
mudlark.on("sysProtocolEnabled", function(_, protocol)
  if protocol == "GMCP" then tempTimer(GREETING_SECONDS, wrap_earlier_text) end
end)
mudlark.on_stop(function()
  column:hide()
  setBorderRight(0)
end)
mudlark.on("sysWindowResizeEvent", make_room) -- last, so that it is the first to be undone
