local bulk = require("bulk")
local money = require("money")
local shops = require("shops")
local text = require("text")

local MAX_LISTED = 200

---@param act fun(who: Entity, keeper: Entity, call: Call): any?, string?
---@return fun(who: Entity, words: string, call: Call): any?, string?
local function in_shop(act)
  return function(who, _, call)
    local keeper, reason = shops.keeper(who)
    if not keeper then return false, reason end
    return act(who, keeper, call)
  end
end

---@param who Entity
---@param keeper Entity
---@param words string
---@return Ware[]
local function wares_called(who, keeper, words)
  local candidates, ware_of = {}, {}
  for i, ware in ipairs(shops.wares(keeper)) do
    candidates[i], ware_of[ware.item] = ware.item, ware
  end
  local wares = {}
  for i, item in ipairs((who:match(words, candidates))) do
    wares[i] = ware_of[item]
  end
  return wares
end

---One that has the words in its name comes before one that has them only as keywords.
---@param who Entity
---@param keeper Entity
---@param words string
---@return Ware?
local function best_ware(who, keeper, words)
  local wanted = " " .. world.fold(words) .. " "
  for _, ware in ipairs(wares_called(who, keeper, "all." .. words)) do
    if (" " .. world.fold(ware.item.name) .. " "):find(wanted, 1, true) then return ware end
  end
  return wares_called(who, keeper, words)[1]
end

local list = in_shop(function(who, keeper, call)
  local wares = wares_called(who, keeper, call[1] and "all." .. call[1] or "all")
  if not wares[1] then
    return text.refuse_about(call[1] and "buy.unknown" or "shop.bare", keeper)
  end
  text.tell(who, "shop.heading", { who = text.the(keeper) })
  for i = 1, math.min(#wares, MAX_LISTED) do
    local ware = wares[i]
    local names = { item = ware.item, price = money.text(ware.price), count = ware.quantity }
    text.tell(who, ware.quantity and "shop.line_counted" or "shop.line", names)
  end
  if #wares > MAX_LISTED then text.tell(who, "shop.more", { count = #wares - MAX_LISTED }) end
end)

local buy = in_shop(function(who, keeper, call)
  if select(2, who:match(call[1], {})) then return text.refuse("buy.all") end
  local ware = best_ware(who, keeper, call[1])
  if not ware then return text.refuse_about("buy.unknown", keeper) end
  return shops.buy(who, keeper, ware.item, call.quantity)
end)

local sell = in_shop(function(who, keeper, call)
  return { verb = "sell", words = call[1], quantity = call.quantity, holder = who, target = keeper }
end)

local value = in_shop(function(who, keeper, call)
  local item = who:find(call[1], "carried")
  if not item then return text.refuse("item.not_carried") end
  local offer = shops.offer(keeper, item)
  local names = { who = text.the(keeper), item = item, price = offer and money.text(offer) }
  text.tell(who, offer and "sell.offer" or "sell.unwanted", names)
end)

---@type Command[]
return {
  { name = "list", syntax = "[ITEM]", run = list },
  { name = "buy", syntax = "[N] ITEM", example = "buy 2 torches", run = buy },
  { name = "sell", syntax = "[N] ITEM", example = "sell all.pelt", run = bulk.command(sell) },
  { name = "value", syntax = "ITEM", run = value },
}
