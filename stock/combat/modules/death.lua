-- Dying: the corpse, the credit, and a player's return.
local Deed = require("deed")
local credit = require("credit")
local effects = require("effects")
local fights = require("fights")
local roles = require("roles")
local settings = require("settings")
local text = require("text")
local vitals = require("vitals")

local death = {}

death.declares = {
  character = {
    {
      "corpse",
      "false or item template",
      "The template of its corpse. With false there is no corpse: an NPC drops its items, "
        .. "and a player keeps them",
      default = "stock_corpse",
    },
  },
  world = {
    {
      "corpse_return",
      "false or time",
      "How long until a player's corpse comes to its owner. With false, it never does",
      default = "30m",
    },
  },
}

-- Past this an NPC's things fall beside its corpse, and a player keeps theirs.
local MAX_IN_CORPSE = 1000

---Whether anyone might know it by another name, or not see it.
---@param victim Entity
---@return boolean
local function is_veiled(victim)
  if victim:handles("NameFor") or victim:handles("CanSee") then return true end
  for _, witness in ipairs(victim.room.characters) do
    local may_rename = witness:handles("NameFor") and witness:can_see(victim)
    if may_rename and witness:name_of(victim) ~= victim.name then return true end
  end
  return false
end

---The corpse of one who was veiled has a name only for those who saw them die.
---@param corpse Entity
---@param victim Entity
local function name_corpse(corpse, victim)
  if not is_veiled(victim) then
    corpse.name = world.message("corpse.name", { who = victim })
    return
  end
  for _, witness in ipairs(victim.room.characters) do
    if witness.is_player and witness:can_see(victim) then
      local name = world.message("corpse.name", { who = witness:name_of(victim) })
      corpse:set({ "known_as", witness.id }, name)
    end
  end
  roles.set(corpse, "witnessed", true)
end

---@param victim Entity
---@param keeps_items boolean
---@return Entity?
local function leave_corpse(victim, keeps_items)
  local template = victim:effective("corpse")
  if not template or keeps_items then return nil end
  local corpse = world.try({ type = "SpawnItem", template = template, room = victim.room })
  if not corpse or corpse == true then return nil end
  if template == "stock_corpse" then name_corpse(corpse, victim) end
  if victim.is_player then corpse:set("owner", victim) end
  roles.set(corpse, "container", true)
  roles.set(corpse, "corpse", true)
  for i, item in ipairs(victim.items) do
    if i > MAX_IN_CORPSE then break end
    if item.holder == victim and corpse.exists then
      world.try({ type = "MoveItem", item = item, to = corpse })
    end
  end
  return corpse
end

---@param who Entity
local function revive(who)
  for _, effect in ipairs(effects.active(who)) do
    effects.remove(who, effect.key)
  end
  local _, most = vitals.settle(who)
  who:set("hp", most)
  text.tell(who, "death.revived")
  local room = world.find("room", settings.get("revival_room") or "")
  world.try({ type = "ForceTransport", who = who, room = room or world.setting("start") })
  who:set("dying", nil)
end

---@param victim Entity
---@param killer? Entity
---@param keeps_items? boolean Whether a player does, whatever the world says
---@return boolean, string?
function death.kill(victim, killer, keeps_items)
  if victim:get("dying") then return true end
  victim:set("dying", true) -- so that a logic which hurts it meanwhile cannot kill it twice
  local deed = Deed.new({ victim = victim, killer = killer }, victim)
  local allowed, reason = deed:ask({ type = "CanDie" })
  if not allowed or not victim.room then
    victim:set("dying", nil)
    victim:set("hp", math.max(1, (vitals.settle(victim))))
    return false, reason
  end

  fights.leave(victim)
  if victim.is_player then
    local has_killer = killer and killer.exists and killer ~= victim
    local key = has_killer and "death.news_of_killer" or "death.news"
    victim:set("unseen_news", world.message(key, { who = victim:name_of(killer or victim) }))
  end
  text.narrate(victim, "death")
  keeps_items = victim.is_player and (keeps_items or settings.get("keep_items"))
  local corpse = leave_corpse(victim, keeps_items)
  deed:send({ type = "Death", corpse = corpse })
  credit.give(victim, killer, corpse)
  if victim.is_player then
    revive(victim)
  elseif victim.exists then
    world.raise({ type = "DestroyCharacter", character = victim })
  end
  return true
end

return death
