local items = require("items")
local settings = require("settings")

local money = {}

---@return Entity template
function money.currency()
  local key = settings.get("currency")
  return world.find("item template", key)
    or error(("money needs the item template %q, or a world attribute `currency`"):format(key), 0)
end

---@param item Entity
---@return boolean
function money.is(item)
  local currency = world.find("item template", settings.get("currency"))
  return currency ~= nil and item:is(currency)
end

---What it has in hand.
---@param who Entity
---@return integer
function money.held(who)
  local currency = world.find("item template", settings.get("currency"))
  return currency and select(2, items.gather(who, currency)) or 0
end

---"3 coins"
---@param amount integer
---@return string
function money.text(amount)
  return money.currency():counted(amount)
end

---Moves up to this much, and returns what is still owed. If a logic gets in the way, it stops the
---script and undoes it.
---@param payer Entity
---@param payee Entity
---@param amount integer
---@return integer owed
function money.pay(payer, payee, amount)
  local portions, total = items.gather(payer, money.currency(), amount)
  for _, coins in ipairs(portions) do
    if coins.item.holder ~= payer or not payee.exists then
      world.refuse(world.message("interrupted"))
    end
    world.raise({ type = "MoveItem", item = coins.item, quantity = coins.quantity, to = payee })
  end
  return amount - total
end

---Takes this much out of the world. If it cannot, it stops the script and undoes it.
---@param payer Entity
---@param amount integer
function money.spend(payer, amount)
  local portions, total = items.gather(payer, money.currency(), amount)
  if total < amount then world.refuse(world.message("interrupted")) end
  for _, coins in ipairs(portions) do
    if coins.item.holder ~= payer then world.refuse(world.message("interrupted")) end
    world.raise({ type = "DestroyItem", item = coins.item, quantity = coins.quantity })
  end
end

return money
