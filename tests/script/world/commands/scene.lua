-- `scene EVENT MISCHIEF STEP` sets a scene and plays one event in it. See modules/chaos.lua.
local chaos = require("chaos")

local function events(scene)
  local who, item, target, room = scene.actor, scene.item, scene.target, scene.room
  local lawn, action = world.find("room", "yard/lawn"), { type = "Say", who = who, content = "x" }
  local function at(holder, event)
    event.holder = holder
    return event
  end
  return {
    at(room, { type = "AttemptGetItem", who = who, item = item }),
    at(room, { type = "AttemptGetItem", who = who, item = item, quantity = 1 }),
    at(room, { type = "Command", who = who, content = "get all" }),
    at(room, { type = "DestroyItem", item = item }),
    { type = "AttemptDropItem", who = who, item = item },
    { type = "AttemptDropItem", who = who, item = item, quantity = 1 },
    { type = "Command", who = who, content = "drop all" },
    { type = "Command", who = who, content = "give all to imp" },
    { type = "Command", who = who, content = "look" },
    { type = "Command", who = who, content = "look imp" },
    { type = "Command", who = who, content = "items" },
    { type = "Command", who = who, content = "xyzzy" },
    { type = "AttemptGiveItem", giver = who, receiver = target, item = item },
    { type = "AttemptGiveItem", giver = who, receiver = target, item = item, quantity = 1 },
    { type = "MoveItem", item = item, to = scene.box },
    { type = "DestroyItem", item = item, quantity = 1 },
    { type = "DestroyCharacter", character = who },
    { type = "SpawnItem", to = who },
    { type = "SpawnItem", to = room },
    { type = "SpawnCharacter", template = "imp", room = room },
    { type = "AttemptEnterPortal", who = who, direction = "down" },
    { type = "AttemptEnterPortal", who = who, direction = "north" },
    { type = "AttemptTransport", who = who, room = lawn },
    { type = "ForceTransport", who = who, room = lawn },
    { type = "AttemptSay", who = who, content = "x" },
    { type = "AttemptEmote", who = who, content = "x" },
    { type = "AttemptTell", who = who, receiver = target, content = "x" },
    { type = "Chat", who = who, content = "x" },
    { type = "Announce", content = "x" },
    { type = "Vision", room = room, content = "x" },
    { type = "Do", entity = who, action = action },
    { type = "MessageLogic", entity = item, logic = "chaos", action = action },
    { type = "AddLogic", entity = item, logic = "probe" },
    { type = "DelLogic", entity = who, logic = "chaos" },
    { type = "ModifyAttribute", entity = item, attribute = "x", value = 1 },
    { type = "LeaveWorld", who = who },
    { type = "EnterWorld" }, -- the test logs the actor in
  }
end

local function clear()
  chaos.reset()
  for _, imp in ipairs(world.list("character", "imp")) do
    world.raise { type = "DestroyCharacter", character = imp }
  end
  for _, item in ipairs(world.list("item")) do world.try { type = "DestroyItem", item = item } end
  world.set("ledger", 0)
  for _, kind in ipairs { "room", "portal", "region" } do
    for _, entity in ipairs(world.list(kind)) do chaos.infect(entity) end
  end
end

local function set_scene()
  local room, player = world.find("room", "lab/hall"), world.find("online", "Bob")
  local function imp()
    return world.raise { type = "SpawnCharacter", template = "imp", room = room }
  end
  local scene = { room = room, target = imp(), box = chaos.spawn("crate", room) }
  scene.actor = player and chaos.infect(player) or imp()
  world.raise { type = "ForceTransport", who = scene.actor, room = room }
  scene.template = world.pick { "token", "charm" }
  scene.item = chaos.spawn(scene.template, scene.actor, scene.template == "token" and 5 or 1)
  chaos.spawn("token", scene.target, 3)
  return scene
end

local function play(who, _, call)
  clear()
  local scene = set_scene()
  local event, mischief = events(scene)[tonumber(call[1])], chaos.mischiefs[tonumber(call[2])]
  if not event then return false, "No such event." end
  if not mischief then return false, "No such mischief." end
  if event.holder then world.raise { type = "MoveItem", item = scene.item, to = event.holder } end
  event.holder = nil
  if event.type == "EnterWorld" then world.try { type = "LeaveWorld", who = scene.actor } end
  chaos.scene, chaos.mischief = scene, mischief
  chaos.fuse, chaos.has_struck = tonumber(call[3]), false

  if event.type == "SpawnItem" then
    chaos.spawn(scene.template, event.to, 2)
  elseif event.type == "DestroyItem" then
    chaos.destroy(event.item, event.quantity)
  elseif event.type ~= "EnterWorld" then
    world.try(event)
  end
end

return {
  { syntax = "EVENT MISCHIEF STEP", run = play },
  {
    name = "ledger",
    run = function(who)
      chaos.fuse = 0
      local weather = chaos.has_struck and "struck" or "calm"
      who:tell(("Ledger %d, %s."):format(world.get("ledger"), weather))
    end,
  },
}
