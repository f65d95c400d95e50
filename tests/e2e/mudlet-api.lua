-- As much of Mudlet as its package uses. It runs each line of its input as Lua, and prints what the
-- package sends and shows. Calls that only paint do nothing.
io.stdout:setvbuf("line")
local FONT_WIDTH = 8
local function nothing() end

gmcp, mudlet, yajl = {}, {}, {}
for name in ([[centerview clearMapSelection clearSpecialExits disableMapInfo enableMapInfo
  setCustomEnvColor setMapZoom setRoomArea setRoomChar setRoomCoordinates setRoomEnv getRoomArea
  setConfig setWindowWrap wrapLine]]):gmatch("%S+") do
  _G[name] = nothing
end

local handlers = {}
function registerAnonymousEventHandler(event, handler)
  table.insert(handlers, { event = event, run = handler })
  return #handlers
end
function killAnonymousEventHandler(id) handlers[id].event = nil end
function raiseEvent(event, ...)
  for _, handler in ipairs(handlers) do
    if handler.event == event then handler.run(event, ...) end
  end
end

function tempTimer(_, run) run() end

command_line = ""
function getCmdLine() return command_line end
function clearCmdLine() command_line = "" end

function sendGMCP(message) print("GMCP " .. message) end
function cecho(text) print("ECHO " .. text:gsub("\n", "")) end
getEpoch = os.time
function yajl.to_string(object)
  local members = {}
  for name, value in pairs(object) do
    table.insert(members, (tonumber(value) and "%q:%d" or "%q:%q"):format(name, value))
  end
  return "{" .. table.concat(members, ",") .. "}"
end

---Stores a GMCP message, and raises an event for each level of its name.
---@param name string
---@param data any
function receive(name, data)
  local parent, event = gmcp, "gmcp"
  for part in name:gmatch("(%w+)%.") do
    parent[part] = parent[part] or {}
    parent = parent[part]
  end
  parent[name:match("%w+$")] = data
  for part in name:gmatch("%w+") do
    event = event .. "." .. part
    raiseEvent(event)
  end
end

local window, border = { 1000, 700 }, 0
function getMainWindowSize() return unpack(window) end
function getBorderRight() return border end
function setBorderRight(pixels) border = pixels end
function calcFontSize() return FONT_WIDTH, 16 end
function getWindowWrap() return 100 end
function getLastLineNumber() return -1 end
function resize(...)
  window = { ... }
  raiseEvent("sysWindowResizeEvent")
end

widgets = {}
local Widget = { move = nothing, resize = nothing, setStyleSheet = nothing, setValue = nothing }
Widget.setClickCallback = nothing
function Widget.new(class, box)
  local function index(_, key)
    return key == "wrapAt" and math.floor(border / FONT_WIDTH) or class[key] or Widget[key]
  end
  widgets[box.name or ""] = setmetatable({ shown = "" }, { __index = index })
  return widgets[box.name or ""]
end
function Widget.get_height() return window[2] end
function Widget:show() self.is_hidden = false end
function Widget:hide() self.is_hidden = true end
function Widget:echo(text) self.shown = text end

local Console = { new = Widget.new }
function Console:echo(text) self.shown = self.shown .. text end
function Console:cecho(text) self:echo((text:gsub("<%a+>", ""))) end
function Console:clear() self.shown = "" end

local Gauge = {}
function Gauge.new(_, box)
  local gauge = Widget:new(box)
  gauge.front, gauge.back, gauge.text = Widget:new({}), Widget:new({}), Widget:new({})
  return gauge
end
Geyser = { Container = Widget, Label = Widget, Mapper = Widget, MiniConsole = Console }
Geyser.Gauge = Gauge

local rooms, by_hash = {}, {}
by_name = {}
local IN_FULL = { n = "north", s = "south", e = "east", w = "west" }
function createRoomID() return #rooms + 1 end
function addRoom(id) rooms[id] = { id = id, exits = {}, doors = {}, weights = {}, data = {} } end
function roomExists(id) return rooms[id] ~= nil end
function setRoomIDbyHash(id, hash) by_hash[hash] = id end
function getRoomIDbyHash(hash) return by_hash[hash] or -1 end
function setRoomName(id, name) by_name[name] = rooms[id] end
function setRoomUserData(id, key, value) rooms[id].data[key] = value end
function getRoomUserData(id, key) return rooms[id].data[key] or "" end
function getRoomCoordinates() return 0, 0, 0 end
function getAreaTable() return {} end
function addAreaName() return 1 end
function setExit(id, to, word) rooms[id].exits[word] = to > 0 and to or nil end
function setDoor(id, word, state) rooms[id].doors[word] = state end
function setExitWeight(id, word, weight) rooms[id].weights[word] = weight end
function getSpecialExitsSwap() return {} end
function getRoomExits(id)
  local exits = {}
  for word, to in pairs(rooms[id].exits) do exits[IN_FULL[word] or word] = to end
  return exits
end

speedWalkDir, speedWalkPath = {}, {}
function getPath(from, goal)
  local best = {}
  local function search(id, cost, first)
    if best[id] and best[id].cost <= cost then return end
    best[id] = { cost = cost, first = first }
    for word, to in pairs(rooms[id].exits) do
      search(to, cost + math.max(1, rooms[id].weights[word] or 0), first or word)
    end
  end
  search(from, 0)
  local first = best[goal] and best[goal].first
  speedWalkDir, speedWalkPath = { first }, { rooms[from].exits[first], goal }
  return best[goal] ~= nil
end

---@param name string A room's
function double_click(name)
  speedWalkPath = { by_name[name].id }
  _G.doSpeedWalk()
end

for line in io.lines() do assert(loadstring(line))() end
