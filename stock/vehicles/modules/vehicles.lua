-- Things with an inside: going in, coming out, looking out and moving.
local items = require("items")
local lists = require("lists")
local locks = require("locks")
local roles = require("roles")
local sight = require("sight")
local text = require("text")

local vehicles = {}

vehicles.declares = {
  ["item, character"] = {
    {
      "inside",
      "room",
      "Its inside is a copy of this room or, if the room has exits, of the room's whole region."
        .. " Players come and go by this room",
    },
  },
  room = {
    { "view", "boolean", "Whether `look out` works in this room of an inside, as at its entrance" },
  },
}

---@param thing Entity
---@param original Entity
---@return Entity entrance
local function make_inside(thing, original)
  local like = original.exits[1] and original.region or nil
  local name = not like and thing.name or nil
  local inside = world.raise({ type = "SpawnRegion", like = like, entity = thing, name = name })
  ---@cast inside Entity
  local entrance = like and inside:copy_of(original)
    or world.raise({ type = "SpawnRoom", region = inside, like = original })
  inside:set("entrance", entrance)
  return entrance --[[@as Entity]]
end

---The room by which a thing is entered. An inside is made when it is first wanted.
---@param thing Entity
---@return Entity?
function vehicles.entrance(thing)
  local inside = thing.inside
  if inside then
    local entrance = inside:get("entrance")
    return entrance and entrance.exists and entrance or inside.rooms[1]
  end
  local original = world.find("room", thing:get("inside") or "")
  return original and make_inside(thing, original)
end

---@param who Entity
---@param thing Entity
---@return boolean, string?
function vehicles.enter(who, thing)
  if not thing.inside and not thing:get("inside") then
    return text.refuse_about("vehicles.no_inside", thing)
  end
  if thing == who then return text.refuse("rooms.inside_itself") end
  if thing.holder ~= who.room then return text.refuse_about("vehicles.put_down", thing) end
  local allowed, reason = thing:query({ type = "CanBoard", who = who, entity = thing })
  if not allowed then return false, reason end
  local entrance = vehicles.entrance(thing)
  if not entrance then return text.refuse_about("vehicles.no_inside", thing) end
  roles.set(thing.inside, "interior", true)
  thing.inside:set("way_out", who.room)
  world.raise({ type = "AttemptTransport", who = who, room = entrance })
  return true
end

---@param who Entity
---@return boolean, string?
function vehicles.leave(who)
  local thing = who.outside
  if not thing then return text.refuse("vehicles.not_inside") end
  if who.room ~= vehicles.entrance(thing) then
    return text.refuse_about("vehicles.not_here", thing)
  end
  local allowed, reason = thing:query({ type = "CanAlight", who = who, entity = thing })
  if not allowed then return false, reason end
  local room = thing.room or who.region:get("way_out") -- whoever carries it may be offline
  if not room or (type(room) ~= "string" and not room.exists) then room = world.setting("start") end
  world.raise({ type = "AttemptTransport", who = who, room = room })
  return true
end

---@param who Entity
---@param things Entity[]
---@param key string
---@param vehicle Entity
local function list_visible(who, things, key, vehicle)
  local seen = lists.filter(things, function(thing)
    return thing ~= vehicle and who:can_see(thing)
  end)
  local names = {}
  for i, heap in ipairs(items.heaps(seen)) do
    names[i] = i <= 50 and heap.item:counted(heap.quantity) or nil
  end
  if names[1] then text.tell(who, key, { list = text.join(names) }) end
end

---@param who Entity
---@return boolean, string?
function vehicles.look_out(who)
  local thing = who.outside
  if not thing then return text.refuse("vehicles.not_inside") end
  local room, holder = thing.room, thing.holder
  local has_view = who.room == vehicles.entrance(thing) or who.room:get("view")
  if not room or not holder or holder.kind == "item" or not has_view then
    return text.refuse("vehicles.no_view")
  end
  local can_see, reason = sight.check(who, room)
  if not can_see then return false, reason end
  text.tell(who, "vehicles.outside", { name = text.the(thing) })
  text.tell(who, "look.room", { name = room })
  if room.description then who:tell(room.description) end
  local ways = {}
  for _, exit in ipairs(room.exits) do
    if sight.notices(who, exit) then ways[#ways + 1] = exit.direction end
  end
  text.tell(who, ways[1] and "look.exits" or "look.no_exits", { list = text.join(ways) })
  list_visible(who, room.characters, "look.characters", thing)
  list_visible(who, room.items, "look.items", thing)
  if holder ~= room then
    text.tell(who, "vehicles.carried", { who = holder, name = text.the(thing) })
  end
  return true
end

---@param thing Entity
---@param direction string
local function show_passengers(thing, direction)
  if not thing.inside then return end
  thing.inside:tell(
    world.message("vehicles.moves", { name = text.the(thing), direction = direction })
  )
  local entrance = vehicles.entrance(thing)
  for _, who in ipairs(entrance and entrance.characters or {}) do
    if who.online then vehicles.look_out(who) end
  end
end

---Takes a vehicle through an exit of the room that it stands in.
---@param thing Entity
---@param direction string
---@return boolean, string?
function vehicles.move(thing, direction)
  local exit = thing.holder == thing.room and thing:exit(direction)
  if not exit then return text.refuse("move.no_exit") end
  local event = { type = "AttemptEnterPortal", who = thing, direction = exit.direction }
  if thing.kind == "item" then
    if locks.is_closed(exit.portal) then return locks.check_open(exit.portal) end
    event = { type = "MoveItem", item = thing, to = exit.to }
  end
  local moved, reason = world.try(event)
  if not moved then return false, reason end
  if thing.kind == "item" then
    local words = { name = text.the(thing), direction = exit.direction }
    exit.from:tell(world.message("vehicles.leaves", words))
    exit.to:tell(world.message("vehicles.arrives", { name = thing }))
  end
  show_passengers(thing, exit.direction)
  return true
end

return vehicles
