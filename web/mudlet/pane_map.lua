-- A mapper that reads Room.Info alone, so no refused move, flight or death can mislead it.
---@diagnostic disable: undefined-global, lowercase-global
---@alias Direction {name: string, back: string, [integer]: integer} And a step in x, y and z
---@type table<string, Direction>
local COMPASS = {
  n = { 0, 1, 0, name = "north", back = "s" }, s = { 0, -1, 0, name = "south", back = "n" },
  e = { 1, 0, 0, name = "east", back = "w" }, w = { -1, 0, 0, name = "west", back = "e" },
  u = { 0, 0, 1, name = "up", back = "d" }, d = { 0, 0, -1, name = "down", back = "u" },
  ne = { 1, 1, 0, name = "northeast", back = "sw" },
  nw = { -1, 1, 0, name = "northwest", back = "se" },
  se = { 1, -1, 0, name = "southeast", back = "nw" },
  sw = { -1, -1, 0, name = "southwest", back = "ne" },
}
mudlark.compass = COMPASS
local MUDLETS_WORDS = { u = "up", d = "down" }
local DOORS = { open = 1, closed = 2, locked = 3 }
local LOCKED_WEIGHT = 10000 -- in steps, so that a walk tries a locked door only as a last resort
local TERRAINS = {
  { "water", 60, 110, 190 }, { "sea", 60, 110, 190 }, { "marsh", 90, 130, 100 },
  { "forest", 30, 110, 50 }, { "field", 130, 170, 70 }, { "hill", 150, 130, 70 },
  { "mountain", 130, 110, 100 }, { "road", 180, 160, 120 }, { "inside", 170, 120, 80 },
  { "", 80, 90, 100 },
}
local FIRST_COLOUR = 300 -- Mudlet's own end at 272
local ROOMS_ACROSS = 8
local SHORTEST_WITH_CONTROLS = 250 -- pixels
local CAPTION_HEIGHT = mudlark.ROW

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

local pane = mudlark.panes.map
local below_caption = { x = 0, y = CAPTION_HEIGHT, width = "100%" }
below_caption.name, below_caption.height = "mudlark.chart", "100%-" .. CAPTION_HEIGHT .. "px"
local chart = Geyser.Container:new(below_caption, pane)
Geyser.Mapper:new({ name = "mudlark.mapper", x = 0, y = 0, width = "100%", height = "100%" }, chart)

local was_small = false

---Mudlet's controls would take half of a small map. The bar below it brings them back.
local function fold_controls()
  local is_small = pane:get_height() < SHORTEST_WITH_CONTROLS
  if is_small ~= was_small then setConfig("mapperPanelVisible", not is_small) end
  was_small = is_small
end

fold_controls()
mudlark.on("mudlark.resized", fold_controls)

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
  caption:echo(mudlark.escape(text), "white", "l") -- so a long one loses only its end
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
  local step = COMPASS[direction] or { 1, 1, 0 }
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

---@param id integer
---@param direction string
---@param state? string
local function draw_door(id, direction, state)
  local word = MUDLETS_WORDS[direction] or direction
  setDoor(id, word, DOORS[state] or 0)
  setExitWeight(id, word, state == "locked" and LOCKED_WEIGHT or 0)
end

---@param id integer
---@param direction string
---@param to integer
---@return string?
local function way_back(id, direction, to)
  local back = COMPASS[direction] and COMPASS[direction].back
  if back and getRoomExits(to)[COMPASS[back].name] == id then return back end
  for word, room in pairs(getSpecialExitsSwap(to)) do
    if room == id then return word end
  end
end

local function draw_exits(id, room)
  for direction in pairs(COMPASS) do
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
    if COMPASS[direction] then setExit(id, to, word) else addSpecialExit(id, to, word) end
    local door, back = (room.doors or {})[direction], way_back(id, direction, to)
    draw_door(id, direction, door)
    if door and back then draw_door(to, back, door) end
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
mudlark.on_reset(function()
  show_caption("", "black")
  raiseEvent("mudlark.located", 0)
end)
