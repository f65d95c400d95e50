-- A scene in which one chosen handler call does mischief, and a ledger of what should exist.
local chaos = { fuse = 0, scene = {} }
local doomed = {}

local function room(key)
  return world.find("room", key)
end

function chaos.spawn(template, to, quantity)
  local item = world.try { type = "SpawnItem", template = template, to = to, quantity = quantity }
  if item then world.add("ledger", quantity or 1) end
  return item
end

-- What an item holds goes with it, so that is noted after each handler until it has gone.
local function note_contents()
  for item in pairs(doomed) do
    if item.exists then doomed[item] = item:total("one") end
  end
end

function chaos.destroy(item, quantity)
  quantity = quantity or item.quantity
  doomed[item] = item:total("one")
  if world.try { type = "DestroyItem", item = item, quantity = quantity } then
    world.add("ledger", -quantity - doomed[item])
  end
end

local function remove(who)
  world.try { type = "DestroyCharacter", character = who }
  world.try { type = "LeaveWorld", who = who }
end

local function send(who, key)
  world.try { type = "ForceTransport", who = who, room = room(key) }
end

local function move(item, to, quantity)
  world.try { type = "MoveItem", item = item, to = to, quantity = quantity }
end

chaos.mischiefs = {
  function(scene) chaos.destroy(scene.item) end,
  function(scene) chaos.destroy(scene.item, 1) end,
  function(scene) move(scene.item, room("lab/vault")) end,
  function(scene) move(scene.item, scene.target, 1) end,
  function(scene) move(scene.item, scene.actor) end,
  function(scene) move(scene.item, scene.box) end,
  function(scene) move(scene.box, scene.item) end,
  function(scene) chaos.destroy(scene.box) end,
  function(scene) remove(scene.actor) end,
  function(scene) remove(scene.target) end,
  function(scene) send(scene.actor, "lab/vault") end,
  function(scene) send(scene.target, "yard/lawn") end,
  function(scene) chaos.spawn("token", scene.actor, 2) end,
  function(scene)
    chaos.destroy(scene.item)
    remove(scene.actor)
    world.refuse("Undone.")
  end,
}

function chaos.step()
  chaos.fuse = chaos.fuse - 1
  if chaos.fuse ~= 0 then return end
  chaos.has_struck = true
  local mischief = chaos.mischief
  -- Half the time, more mischief breaks into this one.
  if math.random(2) == 1 then
    chaos.fuse, chaos.mischief = math.random(4), world.pick(chaos.mischiefs)
  end
  local went_well, fault = pcall(mischief, chaos.scene)
  assert(went_well or fault == "Undone.", fault)
  note_contents()
end

function chaos.reset()
  chaos.fuse, doomed = 0, {}
end

function chaos.infect(entity)
  world.try { type = "AddLogic", entity = entity, logic = "chaos" }
  return entity
end

return chaos
