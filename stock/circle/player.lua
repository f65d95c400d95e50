local abilities = require("abilities")
local body = require("circle_body")
local fighting = require("circle_combat")
local gear = require("circle_gear")
local levels = require("circle_levels")
local text = require("text")
local traits = require("circle_traits")
local travel = require("circle_travel")

---@type Logic
local player = { LevelUp = levels.entitle }

function player.Welcome(self) self:every(traits.HOUR, "HourPasses") end

function player.HourPasses(self)
  if self.online then return body.pass_hour(self) end
  self:cancel("HourPasses")
end

function player.CanEnterPortal(self, event) return travel.check(self, event.from, event.to) end

function player.EnterPortal(self, event) travel.pay(self, event.from, event.to) end

function player.CanWear(self, event) return gear.check_wearing(self, event.item) end

function player.CanEat(self) return body.check_eating(self) end

function player.Eat(self, event) body.eat(self, event.item) end

function player.CanDrink(self, event)
  if not event.item:get("potion") then return body.check_drinking(self) end
end

function player.Drink(self, event)
  if event.item.exists and not event.item:get("potion") then body.drink(self, event.item) end
end

function player.UseHeldAbility(self, event)
  if not self.online then return end
  local is_used, reason = abilities.use(self, event.ability, event.aim)
  if not is_used and reason then self:tell(reason) end
end

function player.Kill(self, event)
  if event.victim.exists then fighting.judge(self, event.victim) end
end

function player.Death(self) fighting.pay_for_death(self) end

function player.CanTell(self)
  if self.room and self.room:get("soundproof") then return text.refuse("circle.soundproof") end
end

player.CanChat = player.CanTell

return player
