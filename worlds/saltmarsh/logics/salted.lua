-- A weapon that does its `sting` in extra damage to anything that is `drowned`.
local combat = require("combat")

---@type Logic
local salted = {}

salted.declares = {
  item = {
    { "sting", "dice", "Its extra damage", default = 1 },
  },
  character = {
    { "drowned", "boolean", "Whether salt hurts it", logic = false },
  },
}

function salted.Hit(self, event)
  if not event.victim:get("drowned") then return end
  local damage = world.roll(self:effective("sting"))
  self.room:tell(world.message("own.salt_stings", { victim = event.victim, damage = damage }))
  combat.hurt(event.victim, damage, event.who)
end

return salted
