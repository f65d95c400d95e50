std = "lua54"
max_line_length = 100
read_globals = { "ui", "world" }
-- A handler's arguments are fixed, whether or not it needs them.
unused_args = false
not_globals = { "io", "os", "debug", "package", "load", "loadfile", "dofile", "collectgarbage" }
exclude_files = { "stock/editor/mudlark.lua", "build", "node_modules" }
-- Mudlet runs these, and gives them its own functions.
files["web/mudlet"] = {
  std = "lua51",
  globals = { "doSpeedWalk", "map", "mudlark", "mudlet" },
  read_globals = {
    "Geyser", "addAreaName", "addRoom", "addSpecialExit", "centerview", "clearSpecialExits",
    "createRoomID", "disableTrigger", "enableTrigger", "getAreaTable", "getBorderRight",
    "getMainWindowSize", "getPath", "getRoomArea", "getRoomCoordinates", "getRoomIDbyHash",
    "getRoomUserData", "gmcp", "killAnonymousEventHandler", "killTimer",
    "registerAnonymousEventHandler", "roomExists", "send", "sendGMCP", "setBorderRight",
    "setCustomEnvColor", "setDoor", "setExit", "setRoomArea", "setRoomChar", "setRoomCoordinates",
    "setRoomEnv", "setRoomIDbyHash", "setRoomName", "setRoomUserData",
    "speedWalkDir", "speedWalkPath", "setMapZoom", "tempTimer", "os", "debug",
    "cecho", "clearMapSelection", "disableMapInfo", "enableMapInfo", "getEpoch", "raiseEvent",
  },
}
