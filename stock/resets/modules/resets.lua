-- Putting a room back as the files have it. Nothing is ever taken away.
local lists = require("lists")
local locks = require("locks")
local text = require("text")

local resets = {}

resets.declares = {
  ["region, room, portal, character, item"] = {
    {
      "resets",
      "list of text",
      "More attributes that a reset sets back to their values in the files",
    },
  },
}

local LOCK = { "closed", "locked" }

---@param thing Entity
---@param names string[]
---@param spawn? table The spawn that made it, whose attributes come before its template's
local function restore(thing, names, spawn)
  local given = spawn and spawn.attributes or {} ---@type table
  for _, name in ipairs(names) do
    local value = given[name]
    if value == nil then value = thing:default(name) end
    if value ~= thing:get(name) then thing:set(name, value) end
  end
end

---@param thing Entity
---@param spawn? table
function resets.restore_marked(thing, spawn)
  restore(thing, lists.of(thing:get("resets")), spawn)
end

---Gives a function that hands out a holder's things of a template, oldest first, each once.
---@param things Entity[]
---@return fun(template: Entity): Entity?
local function claims(things)
  local by_template = {}
  for i = #things, 1, -1 do
    local template = things[i].template --[[@as Entity]]
    local alike = by_template[template] or {}
    by_template[template], alike[#alike + 1] = alike, things[i]
  end
  return function(template)
    return table.remove(by_template[template] or {})
  end
end

local reset_spawned

---Makes what a container lacks of its template's and its spawn's contents.
---@param container Entity
---@param spawn table
local function refill(container, spawn)
  local claim = claims(container.items)
  for _, contents in ipairs({ container.template.spawns, spawn.spawns or {} }) do
    for _, inner in ipairs(contents) do
      local missing = inner.quantity or 1
      while missing > 0 and container.exists do
        local item = claim(inner.template)
        if not item then
          local quantity = inner.template.stackable and missing or 1
          item = world.try({
            type = "SpawnItem",
            template = inner.template,
            quantity = quantity,
            attributes = inner.attributes,
            to = container,
          }) --[[@as Entity?]]
        end
        if not item or not item.exists then break end
        reset_spawned(item, inner)
        missing = missing - item.quantity
      end
    end
  end
end

---@param thing Entity
---@param spawn table
function reset_spawned(thing, spawn)
  resets.restore_marked(thing, spawn)
  if not thing:has_logic("container") then return end
  restore(thing, LOCK, spawn)
  refill(thing, spawn)
end

---@param portal Entity
function resets.portal(portal)
  if portal.dynamic and not portal.template then return end -- no file says how it should be
  resets.restore_marked(portal)
  if not portal:has_logic("door") then return end
  local was_closed = locks.is_closed(portal)
  restore(portal, LOCK)
  if locks.is_closed(portal) ~= was_closed then
    portal:tell(world.message(was_closed and "reset.opens" or "reset.closes", {
      name = text.the(portal),
    }))
  end
end

---@param room Entity
function resets.room(room)
  resets.restore_marked(room)
  local things = room.items
  for _, character in ipairs(room.characters) do
    if not character.is_player then things[#things + 1] = character end
  end
  local claim, spawn_of = claims(things), {}
  for _, spawn in ipairs(things[1] and room.spawns or {}) do
    for _ = 1, spawn.template.stackable and 1 or spawn.quantity or 1 do
      spawn_of[claim(spawn.template) or false] = spawn
    end
  end
  for _, thing in ipairs(things) do
    if spawn_of[thing] then
      reset_spawned(thing, spawn_of[thing])
    elseif thing:get("resets") then
      resets.restore_marked(thing)
    end
  end
end

return resets
