-- Walks to the room that was double-clicked. The server answers each Room.Step, and the next is
-- sent only if the last has arrived. A line from the player ends the walk too.
---@diagnostic disable: undefined-global, lowercase-global
local REDRAW = 0.3 -- seconds, in which Mudlet has drawn the map after a move

local here, arrived_at = 0, 0
---@type integer? While there is one, the server has yet to answer the latest step
local goal
local direction, next_room = "", 0 -- of that step, which may turn out to lead into the dark

local function stop()
  goal = nil
end

---@param reason string
local function refuse(reason)
  stop()
  cecho("\n<orange>" .. reason .. "<reset>\n")
end

local function step()
  if not goal or here == goal then return stop() end
  if not gmcp.Room then return refuse("You are not in the world now.") end
  if here == 0 then
    return refuse("You cannot walk by the map while you cannot see where you are, as when asleep.")
  end
  if not getPath(here, goal) then return refuse("The map knows no way there.") end
  local word = speedWalkDir[1]
  local compass = mudlark.compass[word]
  direction = compass and compass.name or word
  next_room = math.floor(speedWalkPath[1])
  sendGMCP("Room.Step " .. yajl.to_string({ from = gmcp.Room.Info.num, direction = direction }))
end

-- Mudlet keeps a double click that hit no room, until a move brings one under that spot.
local function start()
  local is_from_script = debug.getinfo(2)
  if getEpoch() - arrived_at < REDRAW and not is_from_script then return end
  clearMapSelection()
  local is_walking = goal
  goal = math.floor(speedWalkPath[#speedWalkPath])
  if is_walking then return end
  step()
  if goal then cecho("<khaki>(walking by the map)<reset>\n") end
end

local their_walk = doSpeedWalk
mudlet.mapper_script = true
mudlark.on_stop(function() doSpeedWalk = their_walk end)

mudlark.on("mudlark.located", function(_, room)
  doSpeedWalk = start -- each time, since the generic mapper may have loaded after this package
  here, arrived_at = room, getEpoch()
end)

mudlark.on("gmcp.Room.Step", function()
  if goal and not gmcp.Room.Step.arrived then
    stop()
    local words = "The walk ends, as you could not go " .. direction .. "."
    return tempTimer(0, function() refuse(words) end) -- Mudlet shows the server's reason after this
  end
  if next_room ~= goal then step() else stop() end
end)

mudlark.on("sysDataSendRequest", stop)
mudlark.on_reset(stop)
