local Deed = require("deed")
local choosing = require("choosing")
local items = require("items")
local text = require("text")

-- What `use` may mean, best first.
local USES = { "eat", "drink", "light", "wield", "wear", "extinguish", "play", "enter", "open" }

---@param who Entity
---@param line string
local function perform(who, line) world.try({ type = "Command", who = who, content = line }) end

---@param who Entity
---@param key Entity
---@return Entity?
local function lock_for(who, key)
  local things = who.room.items
  for _, exit in ipairs(who.room.exits) do
    things[#things + 1] = exit.portal
  end
  for _, thing in ipairs(table.move(who.items, 1, who.item_count, #things + 1, things)) do
    local fits = thing:get("locked") and thing:get("key")
    if fits and key:is(fits) and who:can_see(thing) then return thing end
  end
end

---@param who Entity
---@param call Call
---@return boolean?, string?
local function use(who, _, call)
  local thing, reason = who:choose("THING")
  local target = call[2] and who:find(call[2])
  if not thing then return false, reason end
  if call[2] and not target then return text.refuse("item.not_here") end
  if thing:offer({ type = "UseThing", who = who, item = thing, target = target }) then return end
  if thing.commands[1] then
    return text.refuse("use.granted", { name = text.the(thing), list = text.join(thing.commands) })
  end
  local lock = thing.holder == who and lock_for(who, thing)
  if lock then return perform(who, "unlock " .. (target or lock):reference()) end
  local lines = {}
  for _, verb in ipairs(target and {} or who:verbs(thing)) do
    if verb.is_whole then lines[verb.line:match("%S+")] = verb.line end
  end
  for _, verb in ipairs(USES) do
    if lines[verb] then return perform(who, lines[verb]) end
  end
  return text.refuse_about("use.unknown", thing)
end

---@param who Entity
---@param call Call
---@return boolean?, string?
local function junk(who, _, call)
  if select(2, who:match(call[1], {})) then return text.refuse("junk.all") end
  local item, reason = who:choose("ITEM", who.items, "item.not_carried")
  if not item then return false, reason end
  local quantity = call.quantity or 1
  local deed = Deed.new({ who = who, item = item, quantity = quantity, room = who.room }, item, who)
  local function check()
    if item.item_count > 0 then return text.refuse_about("container.not_empty", item) end
    if item:get("keep") or not item:get("value") then
      return text.refuse_about("junk.kept", item)
    end
    return items.check_carried(who, item, quantity)
  end
  for _, condition in ipairs({ "CanDropItem", "CanJunk" }) do
    local allowed, why = deed:permits({ type = condition }, check)
    if not allowed then return false, why end
  end
  text.narrate(who, "junk", { item = item:counted(quantity) })
  world.raise({ type = "DestroyItem", item = item, quantity = quantity })
end

---@param who Entity
---@param item Entity
---@return boolean?, string?
local function taste(who, item)
  if not item:get("food") and not item:get("potion") then
    return perform(who, "drink " .. item:reference())
  end
  return text.refuse_about(item:get("food") and "taste.food" or "taste.potion", item)
end

---@type Command[]
return {
  {
    name = "use",
    yields = true,
    syntax = "THING [on TARGET]",
    example = "use lantern",
    run = use,
    acts_on = {
      THING = {
        "carried",
        "items",
        applies = function(_, thing) return thing:handles("UseThing") end,
      },
      TARGET = { "elsewhere" },
    },
  },
  {
    name = "junk",
    yields = true,
    in_full = true,
    syntax = "[N] ITEM",
    run = junk,
    acts_on = { ITEM = { "elsewhere", costly = true } },
  },
  {
    name = "sip",
    aliases = { "taste" },
    yields = true,
    unlisted = true,
    syntax = "[from] ITEM",
    help = world.message("help.drink"),
    run = choosing.on("ITEM", taste),
    acts_on = {
      ITEM = {
        "carried",
        "items",
        applies = function(_, item) return item:get("max_sips") or item:get("fountain") end,
      },
    },
  },
}
