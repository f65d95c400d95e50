local bulk = require("bulk")
local lists = require("lists")
local money = require("money")
local shops = require("shops")
local text = require("text")

local MAX_LISTED = 200

---@param act fun(who: Entity, keepers: Entity[], call: Call): any?, string?
---@return fun(who: Entity, words: string, call: Call): any?, string?
local function in_shop(act)
  return function(who, _, call)
    local keepers = shops.keepers(who)
    if not keepers[1] then return text.refuse("shop.none") end
    return act(who, keepers, call)
  end
end

local list = in_shop(function(who, keepers, call)
  local wares, items = shops.catalogue(who, keepers)
  if call[1] then
    local is_wanted = {}
    for _, item in ipairs((who:match("all." .. call[1], items))) do
      is_wanted[item] = true
    end
    local keeper = not next(is_wanted) and who:match(call[1], keepers)[1]
    wares = lists.filter(wares, function(ware)
      return is_wanted[ware.item] or ware.keeper == keeper
    end)
  end
  if not wares[1] then
    return text.refuse_about(call[1] and "buy.unknown" or "shop.bare", keepers[1])
  end
  for i = 1, math.min(#wares, MAX_LISTED) do
    local ware = wares[i]
    if i == 1 or ware.keeper ~= wares[i - 1].keeper then
      text.tell(who, "shop.heading", { who = text.the(ware.keeper) })
    end
    local line = world.message(ware.quantity and "shop.line_counted" or "shop.line", {
      item = ware.item:mention() .. (ware.detail or ""),
      price = money.text(shops.quote("buy", who, ware.keeper, ware, 1)),
      count = ware.quantity,
    })
    text.tell(who, "shop.numbered", { number = ware.number, line = line })
  end
  if #wares > MAX_LISTED then text.tell(who, "shop.more", { count = #wares - MAX_LISTED }) end
end)

local buy = in_shop(function(who, keepers, call)
  if select(2, who:match(call[1], {})) then return text.refuse("buy.all") end
  local ware, reason = shops.choose(who, keepers, call[1])
  if not ware then return false, reason end
  return shops.buy(who, ware.keeper, ware.item, call.quantity)
end)

local sell = in_shop(function(who, keepers, call)
  local keeper = keepers[1]
  return { verb = "sell", words = call[1], quantity = call.quantity, holder = who, target = keeper }
end)

local value = in_shop(function(who, keepers)
  local item, reason = who:choose("ITEM")
  if not item then return false, reason end
  local keeper = shops.keeper(who, item) or keepers[1]
  local offer = shops.offer(keeper, item)
  offer = offer and shops.quote("sell", who, keeper, { item = item, price = offer }, 1)
  local names = { who = text.the(keeper), item = item, price = offer and money.text(offer) }
  text.tell(who, offer and "sell.offer" or "sell.unwanted", names)
end)

---@param who Entity
---@param item Entity
---@return boolean
local function is_wanted(who, item)
  local keeper = shops.keeper(who, item)
  return keeper ~= nil and shops.offer(keeper, item) ~= nil
end

---@param who Entity
---@param item Entity
---@return boolean
local function is_saleable(who, item)
  return item.item_count == 0 and not item:has_logic("worn") and is_wanted(who, item)
end

---@type Command[]
return {
  {
    name = "list",
    short = { "li" },
    syntax = "[ITEM]",
    acts_on = { ITEM = { "elsewhere" } },
    run = list,
  },
  {
    name = "buy",
    short = { "b" },
    syntax = "[N] ITEM",
    example = "buy 2 torches",
    acts_on = { ITEM = { "elsewhere", costly = true } },
    run = buy,
  },
  {
    name = "sell",
    short = { "sel" },
    syntax = "[N] ITEM",
    example = "sell all.pelt",
    acts_on = { ITEM = { "carried", applies = is_saleable, costly = true } },
    run = bulk.command(sell),
  },
  {
    name = "value",
    syntax = "ITEM",
    acts_on = { ITEM = { "carried", applies = is_wanted } },
    run = value,
  },
}
