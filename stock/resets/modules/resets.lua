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
  region = {
    {
      "character_limits",
      "map of integer",
      "For a character template, how many the world may have before resets here stop making it",
      keys = "character template",
    },
    { "item_limits", "map of integer", "The same for items", keys = "item template" },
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

---How many more of a template the region's resets may make. Nil if it has no limit there.
---@param region Entity?
---@param template Entity
---@return integer?
function resets.allowance(region, template)
  local limits = template.kind == "item template" and "item_limits" or "character_limits"
  local limit = region and region:get({ limits, template.key })
  return limit and limit - world.count(template)
end

local reset_spawned

---Makes what a container lacks of its template's and its spawn's contents.
---@param container Entity
---@param spawn table
---@param is_new? boolean Whether it has just been made, with its template's contents
local function refill(container, spawn, is_new)
  local claim = claims(is_new and {} or container.items)
  for _, contents in ipairs({ is_new and {} or container.template.spawns, spawn.spawns or {} }) do
    for _, inner in ipairs(contents) do
      local missing = inner.quantity or 1
      while missing > 0 and container.exists do
        local item = claim(inner.template)
        local is_made = not item
        if is_made and (resets.allowance(container.region, inner.template) or 1) > 0 then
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
        if is_made then refill(item, inner, true) else reset_spawned(item, inner) end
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

---Makes one of what a room's spawn describes, with all that it holds.
---@param room Entity
---@param spawn table
function resets.make(room, spawn)
  local event = { template = spawn.template, room = room, attributes = spawn.attributes }
  if spawn.template.kind == "item template" then
    event.type, event.quantity = "SpawnItem", spawn.template.stackable and spawn.quantity or 1
  else
    event.type, event.quietly = "SpawnCharacter", true
  end
  local made = world.try(event) --[[@as Entity?]]
  if not made or not made.exists or not spawn.spawns[1] then return end
  refill(made, spawn, true)
  if made:has_logic("equipped") then require("equipment").dress(made) end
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
