-- Outcomes that make, move, change and reveal things.
local Deed = require("deed")
local amounts = require("amounts")
local book = require("ability_book")
local burden = require("burden")
local fights = require("fights")
local following = require("following")
local groups = require("groups")
local items = require("items")
local lists = require("lists")
local money = require("money")
local outcomes = require("outcomes")
local positions = require("positions")
local roles = require("roles")
local text = require("text")

local module = {}

module.declares = {
  ["item, portal"] = {
    { "pickproof", "boolean", "Whether its lock cannot be picked" },
  },
  ["room, region"] = {
    { "no_magic", "boolean", "Whether spells fail here" },
    { "no_teleport", "boolean", "Whether abilities cannot move anyone in or out" },
  },
}

outcomes.define({
  declares = { "tell", "text" },
  run = function(use, target, line)
    target:tell(world.fill(line, { who = text.the(use.who), target = text.the(target) }))
  end,
})

outcomes.define({
  declares = { "create", "item template" },
  on = "character",
  check = function(use, target, template)
    local made = assert(world.find("item template", template))
    return burden.check(target, made, 1, target ~= use.who)
  end,
  run = function(_, target, template)
    local item = world.raise({ type = "SpawnItem", template = template, to = target })
    text.tell(target, "ability.created", { item = item })
  end,
})

outcomes.define({
  declares = {
    "summon",
    "table",
    closed = true,
    fields = {
      { "character", "character template", required = true },
      { "lasts", "time" },
      { "most", "integer", min = 1 },
    },
  },
  check = function(use, _, summon)
    local servants = lists.filter(use.who:get("servants", {}), function(servant)
      return servant.exists and servant:is(summon.character)
    end)
    if #servants >= (summon.most or 1) then return text.refuse("ability.servants") end
  end,
  run = function(use, _, summon)
    local spawn = { type = "SpawnCharacter", template = summon.character, room = use.who.room }
    local servant = world.raise(spawn) --[[@as Entity]]
    local servants = lists.filter(use.who:get("servants", {}), function(other)
      return other.exists
    end)
    servants[#servants + 1] = servant
    use.who:set("servants", servants)
    servant:set("xp", 0)
    roles.set(servant, "servant", true)
    servant:after(summon.lasts or "10m", "Dismiss")
    following.start(servant, use.who)
  end,
})

outcomes.define({
  declares = { "charm", "time" },
  on = "character",
  check = function(_, target)
    if target.is_player or target:get("leader") then
      return text.refuse_about("ability.unmoved", target)
    end
  end,
  run = function(use, target, lasts)
    fights.leave(target)
    if not following.start(target, use.who) then return end
    roles.set(target, "servant", true)
    target:after(lasts, "Release")
  end,
})

---@param room Entity
---@return boolean
local function is_anchored(room)
  return room:get("no_teleport") or room.region:get("no_teleport") or false
end

---Nobody is moved by a stranger, unless the ability counts as an attack and so obeys `pvp`.
---@param use Use
---@param target Entity
---@return boolean?, string?
local function check_movable(use, target)
  if is_anchored(target.room) or is_anchored(use.who.room) then
    return text.refuse("ability.anchored")
  end
  if use.is_hostile or lists.has(groups.members(use.who), target) then return end
  if target:get("leader") ~= use.who then return text.refuse_about("ability.unmoved", target) end
end

---@param use Use
---@param who Entity
---@param room Entity?
function module.transport(use, who, room)
  if not room or is_anchored(room) then return text.tell(use.who, "ability.anchored") end
  -- If the way is barred, pcall puts it back in its fight.
  local went, reason = pcall(function()
    fights.leave(who)
    positions.set(who, "standing")
    world.raise({ type = "AttemptTransport", who = who, room = room })
  end)
  if not went then use.who:tell(tostring(reason)) end
end

outcomes.define({
  declares = { "teleport", "choice or room", choices = { "start", "random" } },
  on = "character",
  check = check_movable,
  run = function(use, target, place)
    if place ~= "random" then
      local room = place == "start" and world.setting("start") or world.find("room", place)
      return module.transport(use, target, room)
    end
    local rooms = lists.filter(target.region.rooms, function(room)
      return room ~= target.room and not is_anchored(room) and not room:has_logic("deadly")
    end)
    module.transport(use, target, world.pick(rooms))
  end,
})

outcomes.define({
  declares = { "fetch", "boolean" },
  on = "character",
  check = function(use, target)
    if target.room == use.who.room then return text.refuse_about("ability.here", target) end
    return check_movable(use, target)
  end,
  run = function(use, target)
    module.transport(use, target, use.who.room)
  end,
})

outcomes.define({
  declares = { "pick_lock", "boolean" },
  check = function(use, target)
    if not target:get("locked") then return text.refuse("unlock.already") end
    if target:get("pickproof") then return text.refuse("ability.pickproof") end
    return Deed.new({ who = use.who, entity = target }, target, use.who):ask({ type = "CanUnlock" })
  end,
  run = function(use, target)
    target:set("closed", true)
    target:set("locked", false)
    text.tell(use.who, "ability.picked")
    Deed.new({ who = use.who, entity = target }, target, use.who):send({ type = "Unlock" })
  end,
})

outcomes.define({
  declares = amounts.field("steal"),
  on = "character",
  run = function(use, target, amount)
    local coins = math.min(money.held(target), amounts.roll(amount, use.who, use.level))
    if coins < 1 then return text.tell(use.who, "ability.stole_nothing") end
    money.pay(target, use.who, coins)
    text.tell(use.who, "ability.stole", { money = money.text(coins) })
  end,
})

outcomes.define({
  declares = { "set", "map of any" },
  run = function(_, target, attributes)
    if target.kind == "item" then target = items.single(target) end
    for _, name in ipairs(lists.keys(attributes)) do
      target:set(name, attributes[name])
    end
  end,
})

local REVEALED = {
  "level", "max_hp", "slot", "damage", "power", "accuracy", "armour", "weight", "value", "charges",
}

outcomes.define({
  declares = { "identify", "boolean" },
  run = function(use, target)
    text.tell(use.who, "ability.identified", { name = text.the(target) })
    for _, name in ipairs(REVEALED) do
      local line = { name = name:gsub("_", " "), value = target:get(name) }
      if line.value then text.tell(use.who, "score.skill", line) end
    end
    for _, key in ipairs(lists.of(target:get("casts"))) do
      local name = book.abilities[key] and book.name(key)
      if name then text.tell(use.who, "ability.holds", { ability = name }) end
    end
  end,
})

---Whether tracking can follow this exit.
---@param _exit Exit
---@return boolean
function module.has_trail(_exit)
  return true
end

outcomes.define({
  declares = { "track", "boolean" },
  on = "character",
  check = function(use, target)
    if target.room == use.who.room then return text.refuse_about("ability.here", target) end
  end,
  run = function(use, target)
    local path = use.who.room:path_to(target.room, { through = module.has_trail })
    if not path or not path[1] then return text.tell(use.who, "ability.no_trail") end
    text.tell(use.who, "ability.trail", { direction = path[1].direction })
  end,
})

return module
