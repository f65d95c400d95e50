-- Hit points and the other pools.
local positions = require("positions")
local roles = require("roles")
local settings = require("settings")

local vitals = {}

vitals.declares = {
  character = {
    { "hp", "dice", "Hit points. An NPC that has none cannot be fought" },
    {
      "max_hp",
      "number",
      "The most hit points that it can have. The default is its starting `hp`",
    },
    {
      "mp",
      "number",
      "Mana points. The stock rules show and restore them, and your own scripts can spend "
        .. "them",
    },
    { "max_mp", "number", "`mp` is restored up to this number" },
    { "mv", "number", "Movement points. They work like `mp`" },
    { "max_mv", "number", "`mv` is restored up to this number" },
  },
}

vitals.pools = { "hp", "mp", "mv" }

---@param who Entity
---@return boolean
function vitals.is_mortal(who)
  return who.is_player or who:get("hp") ~= nil
end

---Turns what the files left out, or gave as dice, into numbers.
---@param who Entity
---@return integer hp
---@return integer max_hp
function vitals.settle(who)
  local hp, most = who:effective("hp"), who:effective("max_hp")
  if math.type(hp) ~= "integer" then
    hp = hp or most or settings.get("player_hp")
    hp = math.max(1, type(hp) == "number" and math.floor(hp) or world.roll(hp))
    who:set("hp", hp)
  end
  if not most then
    local first = who:default("hp")
    most = math.max(1, hp, math.type(first) == "integer" and first or 0)
    who:set("max_hp", most)
  end
  return hp, most
end

---@param who Entity
---@param pool string
---@param amount integer
---@return integer gained
function vitals.restore(who, pool, amount)
  if pool == "hp" and vitals.is_mortal(who) then vitals.settle(who) end
  local now, most = who:effective(pool), who:effective("max_" .. pool)
  if not now or not most or now >= most or amount <= 0 then return 0 end
  amount = math.min(amount, most - now)
  who:set(pool, now + amount)
  return amount
end

---How much of a pool comes back each time that it mends.
---@param who Entity
---@param pool string
---@return integer
function vitals.regain(who, pool)
  local usual = math.max(1, (who:effective("max_" .. pool) or 0) // 10)
  return math.ceil(usual * positions.healing(who))
end

---@param who Entity
---@return boolean
function vitals.is_drained(who)
  for _, pool in ipairs(vitals.pools) do
    local now, most = who:effective(pool), who:effective("max_" .. pool)
    if type(now) == "number" and most and now < most then return true end
  end
  return false
end

---Makes it mend over time, if it needs to. Call it after spending from a pool.
---@param who Entity
function vitals.mend(who)
  if who:has_logic("healing") or not vitals.is_drained(who) then return end
  roles.set(who, "healing", true)
  who:every(settings.get("heal_every"), "Mend")
end

return vitals
