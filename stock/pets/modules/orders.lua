-- Telling a follower what to do. It does nothing to others that its master could not do.
local Deed = require("deed")
local combat = require("combat")
local contact = require("contact")
local following = require("following")
local lists = require("lists")
local pets = require("pets")
local roles = require("roles")
local text = require("text")

local orders = {}

orders.declares = {
  world = {
    {
      "pet_orders",
      "list of text",
      "The commands that a follower obeys, besides exits, `follow` and `stay`",
      default = {
        "assist", "drink", "drop", "eat", "emote", "flee", "get", "give", "kill", "remove", "rest",
        "say", "sit", "sleep", "stand", "wake", "wear", "wield",
      },
    },
  },
}

---The player who answers for what a character does, if it is a pet or a servant.
---@param character Entity
---@return Entity?
function orders.master(character)
  if character.is_player then return nil end
  local is_servant = character:has_logic("servant")
  return pets.master(character) or is_servant and character:get("leader") or nil
end

---@param who Entity
---@return Entity[] here
function orders.obedient(who)
  return lists.filter(who.room.characters, function(other) return orders.master(other) == who end)
end

---Fights between players' followers are fights between the players.
---@param who Entity
---@param victim Entity
---@return boolean, string?
function orders.check_attack(who, victim)
  local attacker, defender = orders.master(who) or who, orders.master(victim) or victim
  if not attacker.is_player or not defender.is_player then return true end
  if attacker == defender then
    if who.is_player then return true end
    return text.refuse_about("pets.refuses", who)
  end
  if not combat.check_target(attacker, defender) then
    return text.refuse_about("attack.cannot", victim)
  end
  return Deed.new({ who = attacker, victim = defender }, defender, attacker)
    :ask({ type = "CanAttack" })
end

---@param who Entity
---@param follower Entity
---@param verb string
---@param line string
---@return boolean, string?
local function obey(who, follower, verb, line)
  if verb == "follow" then
    if follower:get("leader") == who then return text.refuse_about("pets.following", follower) end
    return following.start(follower, who)
  end
  if verb == "stay" and pets.master(follower) then
    if not follower:get("leader") then return text.refuse_about("pets.staying", follower) end
    return following.stop(follower)
  end
  local is_allowed = lists.has(lists.of(world.effective("pet_orders")), verb)
  if not is_allowed then
    if not follower:exit(line) then return text.refuse_about("pets.puzzled", follower) end
    return world.try({ type = "AttemptEnterPortal", who = follower, direction = line }) and true
  end
  follower:set("ordered_by", who)
  roles.set(follower, "under_orders", true)
  world.try({ type = "Command", who = follower, content = line })
  roles.set(follower, "under_orders", false)
  follower:set("ordered_by", nil)
  return true
end

---@param who Entity
---@param follower Entity
---@param line string
---@return boolean, string?
function orders.give(who, follower, line)
  local deed = Deed.new({ who = who, follower = follower, content = line }, follower, who)
  local allowed, reason = deed:permits({ type = "CanOrder" }, function()
    if orders.master(follower) ~= who or follower.room ~= who.room then
      return text.refuse("pets.none_here")
    end
    return contact.allows(who, follower, "agreed")
  end)
  if not allowed then return false, reason end
  text.narrate(who, "pets.order", { pet = text.the(follower) })
  return obey(who, follower, world.fold(line:match("%S+")), line)
end

-- Whoever ignores a player does not hear that player's pet either.
world.extend("contact", {
  ignores = function(original, who, other) return original(who, orders.master(other) or other) end,
})

return orders
