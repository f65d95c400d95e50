-- The package that a Mudlark world offers to Mudlet, which runs these files in order, in Lua 5.1.
-- Mudlet runs a script again whenever it is saved or installed, so each undoes its last run first.
---@diagnostic disable: undefined-global, lowercase-global
if mudlark then mudlark.stop() end

mudlark = { cleanups = {} }

---@param cleanup fun()
function mudlark.on_stop(cleanup)
  table.insert(mudlark.cleanups, 1, cleanup)
end

function mudlark.stop()
  local cleanups = mudlark.cleanups
  mudlark.cleanups = {}
  for _, cleanup in ipairs(cleanups) do cleanup() end
end

---@param event string
---@param handler function
function mudlark.on(event, handler)
  local id = registerAnonymousEventHandler(event, handler)
  mudlark.on_stop(function() killAnonymousEventHandler(id) end)
end

---For state that belongs to one connection.
---@param reset fun()
function mudlark.on_reset(reset)
  mudlark.on("mudlark.reset", reset)
end

-- Mudlet keeps GMCP's tables from one connection to the next, and merges Char.Status into the old.
for _, event in ipairs({ "sysConnectionEvent", "sysDisconnectionEvent" }) do
  mudlark.on(event, function()
    gmcp.Char, gmcp.Room = nil, nil
    raiseEvent("mudlark.reset")
  end)
end

-- The answer is the whole of the player's state, which a package installed in play has missed.
local function subscribe()
  sendGMCP('Core.Supports.Add ["Char 1", "Room 1", "Comm.Channel 1"]')
end

mudlark.on("sysProtocolEnabled", function(_, protocol)
  if protocol == "GMCP" then subscribe() end
end)

mudlark.on("sysInstall", function(_, name)
  if name == "mudlark" then subscribe() end
end)

mudlark.on("sysUninstall", function(_, name)
  if name == "mudlark" then mudlark.stop() end
end)
