local bulk = require("bulk")
local consumables = require("consumables")
local containers = require("containers")
local lights = require("lights")
local locks = require("locks")
local text = require("text")

local PARTICLES = { down = true, on = true }

---@param who Entity
---@param verb "put"|"take"
---@param container Entity?
---@param words string
---@param quantity? integer
---@return Job|false, string?
local function move(who, verb, container, words, quantity)
  if not container then return text.refuse("item.not_here") end
  local is_usable, reason = containers.check_usable(who, container)
  if not is_usable then return false, reason end
  if verb == "take" and container.item_count == 0 then
    return text.refuse_about("container.empty", container)
  end
  local holder = verb == "put" and who or container
  return { verb = verb, words = words, quantity = quantity, holder = holder, target = container }
end

---Its own corpse, or else the freshest that is worth looting.
---@param who Entity
---@return Entity?
local function best_corpse(who)
  local best
  for _, item in ipairs(who.room.items) do
    if item:has_logic("corpse") and who:can_see(item) then
      local owner, is_full = item:get("owner"), item.item_count > 0
      if is_full and owner == who then return item end
      if not best or is_full and not owner then best = item end
    end
  end
  return best
end

---@param who Entity
---@return boolean, string?
local function look_in(who)
  local can_see, reason = lights.check_sight(who)
  if not can_see then return false, reason end
  local thing = who:choose("CONTAINER")
  if not thing then return text.refuse("item.not_here") end
  if not thing:get("max_sips") and not thing:get("fountain") then
    return containers.look_in(who, thing)
  end
  local sips = consumables.sips(thing)
  local key = thing:get("fountain") and "drink.endless" or sips > 0 and "drink.left"
  local names = { name = text.the(thing), liquid = consumables.liquid(thing), count = sips }
  text.tell(who, key or "container.empty", names)
  return true
end

---@param _ Entity
---@param thing Entity
---@return boolean
local function is_open(_, thing)
  return thing:has_logic("container") and not locks.is_closed(thing)
end

---@param who Entity
---@param thing Entity
---@return boolean
local function has_any(who, thing)
  local owner = thing:has_logic("corpse") and thing:get("owner")
  return is_open(who, thing) and thing.item_count > 0 and (not owner or owner == who)
end

---Of several corpses or bags, the one that holds what is wanted.
---@param who Entity
---@param thing Entity
---@param call? Call
---@return boolean
local function has_wanted(who, thing, call)
  return has_any(who, thing) and who:portions(call and call[1] or "all", thing, nil, nil, 1) ~= nil
end

---@param who Entity
---@param thing Entity
---@return boolean
local function is_lootable(who, thing)
  return thing:has_logic("corpse") and has_any(who, thing)
end

---@param who Entity
---@param words string
---@param call Call
---@return Job|false|"pass", string?
local function put(who, words, call)
  local container = who:choose("CONTAINER")
  if not words:lower():find(" in ", 1, true) then
    -- "put it down" and "put on the cap" are for other commands.
    local first, last = words:lower():match("^(%S+).- (%S+)$")
    if not container or PARTICLES[first] or PARTICLES[last] then return "pass" end
  end
  return move(who, "put", container, call[1], call.quantity)
end

---"get all sack" empties it, but "get all sacks" and "get all swords" pick them up.
---@param who Entity
---@param call Call
---@return Job|false|"pass", string?
local function get_all(who, _, call)
  local name = world.fold(call[1])
  local container = who:choose("CONTAINER")
  if not container or not container:has_logic("container") then return "pass" end
  if name:find("s$") and not world.fold(container.name):find(name, 1, true) then return "pass" end
  return move(who, "take", container, "all")
end

---@type Command[]
return {
  {
    name = "put",
    short = { "p" },
    syntax = "[N] ITEM [in] CONTAINER",
    usage = "put [N] ITEM in CONTAINER",
    example = "put 3 coins in bag",
    acts_on = {
      ITEM = {
        "carried",
        applies = function(who, item, call)
          return not item:has_logic("worn") and not (call and item == who:find(call[2], "carried"))
        end,
      },
      CONTAINER = { "carried", "items", applies = is_open },
    },
    run = bulk.command(put),
  },
  {
    name = "get",
    aliases = { "take" },
    syntax = "all CONTAINER",
    help = world.message("help.get_from"),
    unlisted = true,
    acts_on = { CONTAINER = { "carried", "items", applies = has_any } },
    run = bulk.command(get_all),
  },
  {
    name = "get",
    aliases = { "take" },
    syntax = "[N] ITEM from CONTAINER",
    help = world.message("help.get_from"),
    example = "get all from chest",
    acts_on = { ITEM = { "elsewhere" }, CONTAINER = { "carried", "items", applies = has_wanted } },
    run = bulk.command(function(who, words, call)
      local container = who:choose("CONTAINER")
      -- Such as "a letter from home".
      if who:portions(words, who.room, nil, nil, 1) then return "pass" end
      return move(who, "take", container, call[1], call.quantity)
    end),
  },
  {
    name = "look",
    syntax = "in CONTAINER",
    help = world.message("help.look_in"),
    acts_on = {
      CONTAINER = {
        "carried",
        "items",
        applies = function(who, thing)
          return is_open(who, thing) or thing:get("max_sips") or thing:get("fountain")
        end,
      },
    },
    run = look_in,
  },
  {
    name = "loot",
    syntax = "[CORPSE]",
    acts_on = { CORPSE = { "items", applies = is_lootable } },
    run = bulk.command(function(who, _, call)
      local corpse = call[1] and who:choose("CORPSE") or not call[1] and best_corpse(who)
      return move(who, "take", corpse or nil, "all")
    end),
  },
}
