local bulk = require("bulk")
local consumables = require("consumables")
local containers = require("containers")
local lights = require("lights")
local text = require("text")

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
---@param words string
---@return boolean, string?
local function look_in(who, words)
  local can_see, reason = lights.check_sight(who)
  if not can_see then return false, reason end
  local thing = who:find(words, "carried", "items")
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

---@type Command[]
return {
  {
    name = "put",
    syntax = "[N] ITEM in CONTAINER",
    example = "put 3 coins in bag",
    run = bulk.command(function(who, _, call)
      return move(who, "put", who:find(call[2], "carried", "items"), call[1], call.quantity)
    end),
  },
  {
    name = "get",
    aliases = { "take" },
    syntax = "[N] ITEM from CONTAINER",
    help = world.message("help.get_from"),
    example = "get all from chest",
    run = bulk.command(function(who, words, call)
      local container = who:find(call[2], "carried", "items")
      -- Such as "a letter from home".
      if who:find(words, "items") then return "pass" end
      return move(who, "take", container, call[1], call.quantity)
    end),
  },
  {
    name = "look",
    syntax = "in CONTAINER",
    help = world.message("help.look_in"),
    run = function(who, _, call)
      return look_in(who, call[1])
    end,
  },
  {
    name = "loot",
    syntax = "[CORPSE]",
    run = bulk.command(function(who, _, call)
      local corpse = call[1] and who:find(call[1], "items") or not call[1] and best_corpse(who)
      return move(who, "take", corpse or nil, "all")
    end),
  },
}
