-- A column on the right, with the map, the gauges and the chat.
---@diagnostic disable: undefined-global, lowercase-global
local SHARE = 0.3

local column = Geyser.Container:new({
  name = "mudlark.column",
  x = 100 - 100 * SHARE .. "%",
  y = 0,
  width = 100 * SHARE .. "%",
  height = "100%",
})

---A part of the column. Its top and height are per cent.
---@param name string
---@param top number
---@param height number
function mudlark.pane(name, top, height)
  local box = { name = "mudlark." .. name, x = 0, y = top .. "%", width = "100%" }
  box.height = height .. "%"
  return Geyser.Container:new(box, column)
end

---Labels show HTML.
---@param text string
---@return string
function mudlark.escape(text)
  return (text:gsub("[&<>]", { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;" }))
end

local function make_room()
  local border = math.floor(getMainWindowSize() * SHARE)
  if border ~= getBorderRight() then setBorderRight(border) end
end

make_room()
column:show()
mudlark.on_stop(function()
  column:hide()
  setBorderRight(0)
end)
mudlark.on("sysWindowResizeEvent", make_room) -- last, so that it is the first to be undone
