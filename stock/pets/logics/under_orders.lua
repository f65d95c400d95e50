-- A follower, while it carries out an order.
local contact = require("contact")
local gifts = require("gifts")
local orders = require("orders")
local text = require("text")

---@type Logic
local under_orders = {}

function under_orders.CanSay(self, event)
  if event.who == self then return contact.may_speak(self:get("ordered_by")) end
end

under_orders.CanEmote = under_orders.CanSay
under_orders.CanChat = under_orders.CanSay

function under_orders.CanTell(self, event)
  if event.who ~= self then return end
  return contact.allows(self:get("ordered_by"), event.receiver, "words")
end

function under_orders.CanSocial(self, event)
  if event.who ~= self or not event.target then return end
  return contact.allows(self:get("ordered_by"), event.target, "deed")
end

function under_orders.CanGiveItem(self, event)
  local master, receiver = self:get("ordered_by"), event.receiver
  local allowed, reason = contact.allows(master, orders.master(receiver) or receiver, "deed")
  if not allowed or receiver == master or not receiver.is_player then return allowed, reason end
  return gifts.check_player(master, receiver, event.item, event.quantity)
end

function under_orders.CanAttack(self, event)
  if event.who == self then return orders.check_attack(self, event.victim) end
end

function under_orders.Error(self, event)
  local names = { pet = text.the(self), reason = event.message }
  text.tell(self:get("ordered_by"), "pets.failed", names)
end

return under_orders
