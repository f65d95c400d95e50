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
  globals = { "doSpeedWalk", "gmcp", "map", "mudlark", "mudlet" },
  read_globals = {
    "Geyser", "addAreaName", "addRoom", "addSpecialExit", "centerview", "clearSpecialExits",
    "createRoomID", "disableTrigger", "enableTrigger", "getAreaTable", "getBorderRight",
    "getMainWindowSize", "getPath", "getRoomArea", "getRoomCoordinates", "getRoomIDbyHash",
    "getRoomUserData", "killAnonymousEventHandler", "getRoomExits", "getSpecialExitsSwap",
    "registerAnonymousEventHandler", "roomExists", "sendGMCP", "setBorderRight",
    "setCustomEnvColor", "setDoor", "setExit", "setRoomArea", "setRoomChar", "setRoomCoordinates",
    "setRoomEnv", "setRoomIDbyHash", "setRoomName", "setRoomUserData",
    "speedWalkDir", "speedWalkPath", "setMapZoom", "setExitWeight", "os", "debug", "yajl",
    "calcFontSize", "getLastLineNumber", "getLines", "getWindowWrap", "setWindowWrap", "wrapLine",
    "setConfig", "tempTimer", "getCmdLine", "clearCmdLine",
    "cecho", "clearMapSelection", "disableMapInfo", "enableMapInfo", "getEpoch", "raiseEvent",
  },
}
files["tests/e2e/mudlet-api.lua"] = {
  std = "lua51",
  allow_defined_top = true,
  ignore = { "131" }, -- the package uses what it defines
  read_globals = { "io", "os" },
}
