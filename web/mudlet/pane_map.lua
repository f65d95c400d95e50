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
  { "", 140, 150, 160 },
}
local FIRST_COLOUR = 300 -- Mudlet's own end at 272
local ROOMS_ACROSS = 8
local STEP_PATIENCE = 3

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
Geyser.Mapper:new({ name = "mudlark.mapper", x = 0, y = 0, width = "100%", height = "100%" }, pane)
local unknown = Geyser.Label:new({
  name = "mudlark.unknown", x = 0, y = 0, width = "100%", height = 24,
}, pane)
unknown:setStyleSheet("background-color: #6b2b2b")
unknown:echo("You do not know where you are.", "white", "c")
unknown:hide()

local here, walk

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
    end
    if STEPS[direction] then setExit(id, to, word) else addSpecialExit(id, to, word) end
    setDoor(id, word, DOORS[(room.doors or {})[direction]] or 0)
  end
end

local function stop_walking()
  if walk and walk.timer then killTimer(walk.timer) end
  walk = nil
end

---One step at a time, so that a walk ends where it is refused or led astray.
local function walk_on()
  if not walk or here == walk.from then return end
  local plan = walk
  stop_walking()
  if here ~= plan.to or here == plan.goal or not here or not getPath(here, plan.goal) then
    return
  end
  walk = { goal = plan.goal, from = here, to = tonumber(speedWalkPath[1]) }
  walk.timer = tempTimer(STEP_PATIENCE, function() walk = nil end)
  send("go " .. speedWalkDir[1])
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
  here = room.num > 0 and room_of(room.num) or nil
  if not here then
    stop_walking()
    unknown:show()
    return unknown:raise()
  end
  unknown:hide()
  setRoomArea(here, area_of(room.area ~= "" and room.area or "The world"))
  setRoomName(here, room.name)
  setRoomChar(here, "")
  setRoomUserData(here, "mudlark.visited", "yes")
  local at = room.coordinates
  if at then setRoomCoordinates(here, at.x, at.y, at.z) end
  colour(here, room.terrain or room.environment)
  draw_exits(here, room)
  centerview(here)
  walk_on()
end

mudlark.on("gmcp.Room.Info", visit)

local their_walk = doSpeedWalk
mudlark.on_stop(function()
  stop_walking()
  doSpeedWalk = their_walk
end)

mudlet.mapper_script = true
function doSpeedWalk()
  stop_walking()
  walk = { goal = tonumber(speedWalkPath[#speedWalkPath]), to = here }
  walk_on()
end
