-- A mapper that reads Room.Info alone, so no refused move, flight or death can mislead it.
---@diagnostic disable: undefined-global, lowercase-global
local STEPS = {
  n = { 0, 1, 0 }, s = { 0, -1, 0 }, e = { 1, 0, 0 }, w = { -1, 0, 0 },
  ne = { 1, 1, 0 }, nw = { -1, 1, 0 }, se = { 1, -1, 0 }, sw = { -1, -1, 0 },
  u = { 0, 0, 1 }, d = { 0, 0, -1 },
}
local MUDLETS_WORDS = { u = "up", d = "down" }
local DOORS = { open = 1, closed = 2, locked = 3 }
local TERRAINS = {
  { "water", 60, 110, 190 }, { "sea", 60, 110, 190 }, { "marsh", 90, 130, 100 },
  { "forest", 30, 110, 50 }, { "field", 130, 170, 70 }, { "hill", 150, 130, 70 },
  { "mountain", 130, 110, 100 }, { "road", 180, 160, 120 }, { "inside", 170, 120, 80 },
  { "", 80, 90, 100 },
}
local FIRST_COLOUR = 300 -- Mudlet's own end at 272
local ROOMS_ACROSS = 8
local CAPTION_HEIGHT = 24

-- Mudlet's generic mapper guesses from the text, and would move the marker too. It only sleeps.
if type(map) == "table" and map.eventHandler then
  local handler = map.eventHandler
  map.eventHandler = function() end
  disableTrigger("generic_mapper")
  mudlark.on_stop(function()
    map.eventHandler = handler
    enableTrigger("generic_mapper")
  end)
end

local pane = mudlark.pane("map", 0, 45)
local below_caption = { x = 0, y = CAPTION_HEIGHT, width = "100%" }
below_caption.name, below_caption.height = "mudlark.chart", "100%-" .. CAPTION_HEIGHT .. "px"
local chart = Geyser.Container:new(below_caption, pane)
Geyser.Mapper:new({ name = "mudlark.mapper", x = 0, y = 0, width = "100%", height = "100%" }, chart)

-- Mudlet's own caption names the room that was last clicked, or else the last one seen.
for _, name in ipairs({ "Short", "Full" }) do disableMapInfo(name) end
mudlark.on_stop(function() enableMapInfo("Short") end)
local caption = Geyser.Label:new({
  name = "mudlark.caption", x = 0, y = 0, width = "100%", height = CAPTION_HEIGHT,
}, pane)

---@param text string
---@param background string
local function show_caption(text, background)
  caption:setStyleSheet("background-color: " .. background)
  caption:echo(mudlark.escape(text), "white", "c")
end

show_caption("", "black")

---The world's numbers are hashes, so that they cannot clash with rooms already on the map.
---@return integer
local function room_of(number)
  local id = getRoomIDbyHash("mudlark:" .. number)
  if id > 0 and roomExists(id) then return id end
  id = createRoomID()
  addRoom(id)
  setRoomIDbyHash(id, "mudlark:" .. number)
  return id
end

local function is_visited(id)
  return getRoomUserData(id, "mudlark.visited") == "yes"
end

---Where the world gives no coordinates, a room goes one step from the room that leads to it.
local function place_beside(id, from, direction)
  local step = STEPS[direction] or { 1, 1, 0 }
  local x, y, z = getRoomCoordinates(from)
  setRoomArea(id, getRoomArea(from))
  setRoomCoordinates(id, x + step[1], y + step[2], z + step[3])
end

local function colour(id, terrain)
  for i, kind in ipairs(TERRAINS) do
    if terrain:lower():find(kind[1], 1, true) then
      setCustomEnvColor(FIRST_COLOUR + i, kind[2], kind[3], kind[4], 255)
      return setRoomEnv(id, FIRST_COLOUR + i)
    end
  end
end

local function draw_exits(id, room)
  for direction in pairs(STEPS) do
    if not room.exits[direction] then setExit(id, -1, MUDLETS_WORDS[direction] or direction) end
  end
  clearSpecialExits(id)
  for direction, number in pairs(room.exits) do
    local to, word = room_of(number), MUDLETS_WORDS[direction] or direction
    if not is_visited(to) and to ~= id then
      place_beside(to, id, direction)
      setRoomChar(to, "?")
      colour(to, "")
    end
    if STEPS[direction] then setExit(id, to, word) else addSpecialExit(id, to, word) end
    setDoor(id, word, DOORS[(room.doors or {})[direction]] or 0)
  end
end

local function area_of(name)
  local id = getAreaTable()[name]
  if id then return id end
  id = addAreaName(name)
  setMapZoom(ROOMS_ACROSS, id)
  return id
end

local function visit()
  local room = gmcp.Room.Info
  local here = room.num > 0 and room_of(room.num) or nil
  if here then
    show_caption(room.name .. (room.area ~= "" and " (" .. room.area .. ")" or ""), "#1c2529")
    setRoomArea(here, area_of(room.area ~= "" and room.area or "The world"))
    setRoomName(here, room.name)
    setRoomChar(here, "")
    setRoomUserData(here, "mudlark.visited", "yes")
    local at = room.coordinates
    if at then setRoomCoordinates(here, at.x, at.y, at.z) end
    colour(here, room.terrain or room.environment)
    draw_exits(here, room)
    centerview(here)
  else
    show_caption("You do not know where you are.", "#6b2b2b")
  end
  raiseEvent("mudlark.located", here or 0)
end

mudlark.on("gmcp.Room.Info", visit)
