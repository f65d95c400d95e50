-- The ten points between falling and dying. `hp` stays at 0, and `wounds` counts on from there.
local positions = require("positions")
local roles = require("roles")
local text = require("text")
local vitals = require("vitals")

local wounds = {}

local BLEEDING, MORTAL, FATAL = 3, 6, 11

---@param who Entity
---@return boolean
function wounds.is_mortal(who) return who:get("wounds", 0) >= MORTAL end

---What it loses each hour. One who is only stunned loses nothing, and mends.
---@param who Entity
---@return integer
function wounds.bleeding(who)
  return wounds.is_mortal(who) and 2 or who:get("wounds", 0) >= BLEEDING and 1 or 0
end

---@param who Entity
---@return "stunned"|"bleeding"|"dying"
function wounds.state(who) return ({ "stunned", "bleeding", "dying" })[wounds.bleeding(who) + 1] end

---Deals the damage only if it leaves the victim down but alive.
---@param victim Entity
---@param damage integer
---@return boolean
function wounds.fell(victim, damage)
  local depth = victim:get("wounds", 0) + damage - vitals.settle(victim)
  if damage <= 0 or depth < 0 or depth >= FATAL then return false end
  victim:set("hp", 0)
  victim:set("wounds", depth)
  positions.set(victim, "standing")
  roles.set(victim, "fallen", true)
  victim:set("name_suffix", world.message("circle.fallen.label"))
  text.narrate(victim, "circle.fallen." .. wounds.state(victim))
  vitals.mend(victim)
  return true
end

---@param who Entity
function wounds.close(who)
  who:set("wounds", nil)
  who:cancel("Bleed")
  roles.set(who, "fallen", false)
  positions.label(who)
end

world.extend("vitals", {
  restore = function(original, who, pool, amount)
    local closed = pool == "hp" and math.max(0, math.min(amount, who:get("wounds", 0))) or 0
    if closed > 0 then who:add("wounds", -closed) end
    return closed + original(who, pool, amount - closed)
  end,
})

return wounds
