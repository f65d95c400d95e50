-- Walks to the room that was double-clicked. Each step waits until the last has arrived where the
-- map says, so a walk ends where it is refused or led astray, or when the player sends a line.
---@diagnostic disable: undefined-global, lowercase-global
local PAUSE, PATIENCE = 0.3, 3 -- seconds
local SHORT = { up = "u", down = "d" }
local IN_FULL = {
  n = "north", s = "south", e = "east", w = "west",
  ne = "northeast", nw = "northwest", se = "southeast", sw = "southwest",
}

local here, arrived_at = 0, 0
---@type {goal: integer, to?: integer, door?: string, timer?: integer, line?: string}?
local walk

local function stop()
  if walk and walk.timer then killTimer(walk.timer) end
  walk = nil
end

---@param direction string As Room.Info has it
---@return boolean
local function is_shut(direction)
  return ((gmcp.Room.Info.doors or {})[direction] or "open") ~= "open"
end

---@param goal integer
local function step(goal)
  stop()
  clearMapSelection()
  if here == 0 or here == goal or not getPath(here, goal) then return end
  local direction = SHORT[speedWalkDir[1]] or speedWalkDir[1]
  local word, door = IN_FULL[direction] or speedWalkDir[1], is_shut(direction) and direction or nil
  local line = (door and "open " or "go ") .. word
  walk = { goal = goal, to = door and here or tonumber(speedWalkPath[1]), door = door }
  walk.timer, walk.line = tempTimer(PATIENCE, stop), "/" .. line -- a command after `quiet off` too
  cecho("<khaki>" .. line .. "<reset>\n")
  send(walk.line, false)
end

-- Mudlet keeps a double click that hit no room, until a move brings one under that spot.
local function start()
  local is_from_script = debug.getinfo(2)
  if getEpoch() - arrived_at < PAUSE and not is_from_script then return end
  step(math.floor(speedWalkPath[#speedWalkPath]))
end

local their_walk = doSpeedWalk
mudlet.mapper_script = true
mudlark.on_stop(function()
  stop()
  doSpeedWalk = their_walk
end)

mudlark.on("mudlark.located", function(_, room)
  doSpeedWalk = start -- each time, since the generic mapper may have loaded after this package
  local has_moved = room ~= here
  here, arrived_at = room, getEpoch()
  if not walk or here ~= walk.to then return has_moved and stop() end
  if walk.door and is_shut(walk.door) then return end
  local goal = walk.goal
  stop()
  walk = { goal = goal, timer = tempTimer(PAUSE, function() step(goal) end) }
end)

mudlark.on("sysDataSendRequest", function(_, line)
  if walk and line ~= walk.line then stop() end
end)
