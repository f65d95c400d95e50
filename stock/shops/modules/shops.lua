-- Buying and selling. Once money has moved, anything that goes wrong undoes the whole deal.
local Deed = require("deed")
local appraisal = require("appraisal")
local burden = require("burden")
local items = require("items")
local lists = require("lists")
local money = require("money")
local text = require("text")

local shops = {}

shops.declares = {
  item = {
    {
      "value",
      "number",
      "Its value in coins. An item with no value, or a negative one, cannot be bought or sold",
    },
    { "kind", "list of text", "Words of your choice, which a keeper's `buys` can name" },
  },
  character = {
    { "stock", "list of item template", "The items that it never runs out of", logic = "shop" },
    {
      "charges",
      "number",
      "It sells an item for this number times the item's `value`",
      default = 1,
      min = 0,
      logic = "shop",
    },
    {
      "pays",
      "number",
      "It buys an item for this number times the item's `value`, but never for more than "
        .. "its selling price",
      default = 0.5,
      min = 0,
      logic = "shop",
    },
    {
      "buys",
      "boolean or list of text",
      "The kinds of item that it buys. With true it buys all kinds, and with false none",
      default = true,
      logic = "shop",
    },
    {
      "endless_cash",
      "boolean",
      "Whether it still buys when it has run out of money",
      default = false,
      logic = "shop",
    },
  },
}

local MAX_LOOSE = 100 -- items that do not stack, in one purchase
local MAX_HELD = 1000 -- by a keeper that buys
local MAX_ALIKE = 20 -- that a keeper keeps of what it buys
local MAX_PRICE = 2147483647 -- one stack of coins
local ROUNDING = 1e-6 -- so that 10 at a factor of 1.1 is 11

---@param who Entity
---@return Entity[]
function shops.keepers(who)
  return lists.filter(who.room and who.room.characters or {}, function(other)
    return other ~= who and other:has_logic("shop") and who:can_see(other)
  end)
end

---The first keeper here or, given an item, the one who would pay most for it.
---@param who Entity
---@param item? Entity
---@return Entity? keeper
---@return string? reason
function shops.keeper(who, item)
  local best, most = nil, -1
  for _, keeper in ipairs(shops.keepers(who)) do
    local offer = item and shops.offer(keeper, item) or 0
    if offer > most then
      best, most = keeper, offer
    end
  end
  return best, not best and world.message("shop.none") or nil
end

---What the keeper asks for one, or nil if it is not traded.
---@param keeper Entity
---@param item Entity Or a template
---@return integer?
function shops.price(keeper, item)
  local value = appraisal.worth(item)
  if not value or value < 0 or money.is(item) then return nil end
  return math.max(0, math.ceil(value * keeper:effective("charges") - ROUNDING))
end

---@param keeper Entity
---@param item Entity
---@return boolean
local function deals_in(keeper, item)
  local wanted = keeper:effective("buys")
  if wanted == true then return true end
  for _, kind in ipairs(lists.of(item:get("kind"))) do
    if lists.has(lists.of(wanted), kind) then return true end
  end
  return false
end

---What the keeper pays for one, or nil if it does not want it.
---@param keeper Entity
---@param item Entity
---@return integer?
function shops.offer(keeper, item)
  local price = shops.price(keeper, item)
  if not price or not deals_in(keeper, item) then return nil end
  local worth = appraisal.worth(item) * keeper:effective("pays")
  local offer = math.min(price, math.floor(worth + ROUNDING))
  return offer > 0 and offer or nil
end

---@param keeper Entity
---@return Entity[] templates
local function endless_stock(keeper)
  local templates = {}
  for i, key in ipairs(lists.of(keeper:get("stock"))) do
    templates[i] = world.find("item template", tostring(key))
      or error(("%s has %q in its stock, which is no item template"):format(keeper.name, key), 0)
  end
  return templates
end

---@class Ware
---@field item Entity A template, for endless stock
---@field price integer Of one
---@field quantity? integer Nil for endless stock
---@field detail? string To show after its name

---@param keeper Entity
---@return Ware[]
function shops.wares(keeper)
  local wares, prices = {}, {}
  for _, template in ipairs(endless_stock(keeper)) do
    local price = shops.price(keeper, template)
    wares[#wares + 1] = price and { item = template, price = price }
  end
  local for_sale = lists.filter(keeper.items, function(item)
    prices[item] = item:get("value") and not item:has_logic("worn") and shops.price(keeper, item)
    return prices[item]
  end)
  for _, heap in ipairs(items.heaps(for_sale, appraisal.state)) do
    wares[#wares + 1] = { item = heap.item, price = prices[heap.item], quantity = heap.quantity }
  end
  items.tell_apart(wares)
  for _, ware in ipairs(wares) do
    ware.detail = appraisal.detail(ware.item, ware.detail)
  end
  return wares
end

---@class Listed: Ware
---@field keeper Entity
---@field number integer

---What all the keepers sell, numbered through.
---@param who Entity
---@param keepers Entity[]
---@return Listed[] wares
---@return Entity[] goods In the same order
function shops.catalogue(who, keepers)
  local wares, goods = {}, {}
  for _, keeper in ipairs(keepers) do
    for _, ware in ipairs(shops.wares(keeper)) do
      if who:can_see(ware.item) then
        local number = #wares + 1
        ---@cast ware Listed
        ware.keeper, ware.number = keeper, number
        wares[number], goods[number] = ware, ware.item
      end
    end
  end
  return wares, goods
end

---The ware that a command's argument ITEM names, or gives the number of.
---@param who Entity
---@param keepers Entity[]
---@param words string
---@return Listed|false, string?
function shops.choose(who, keepers, words)
  local wares, goods = shops.catalogue(who, keepers)
  local number = words:match("^#(%d+)$") or not who:match(words, goods)[1] and words:match("^%d+$")
  local ware = number and wares[tonumber(number)]
  if ware then who:match(ware.item:reference() or "", goods) end -- so that it becomes "it"
  if not number then
    local item, reason = who:choose("ITEM", goods, "shop.unlisted")
    if not item and who:match(words, goods)[1] then return false, reason end
    for _, each in ipairs(wares) do
      if each.item == item and (not ware or each.price < ware.price) then ware = each end
    end
  end
  if not ware then
    return text.refuse_about(keepers[2] and "shop.unlisted" or "buy.unknown", keepers[1])
  end
  return ware
end

---The keeper's items that go to make up a purchase of this one and others like it.
---@param keeper Entity
---@param item Entity
---@param quantity integer
---@return Portion[]?
local function pick_goods(keeper, item, quantity)
  if item.holder ~= keeper or item:has_logic("worn") then return nil end
  local goods = { { item = item, quantity = math.min(quantity, item.quantity) } }
  quantity = quantity - goods[1].quantity
  if quantity == 0 then return goods end
  local state = appraisal.state(item)
  for _, other in ipairs(keeper.items) do
    local is_alike = items.look_alike(other, item) and appraisal.state(other) == state
    if other ~= item and is_alike and not other:has_logic("worn") then
      goods[#goods + 1] = { item = other, quantity = math.min(quantity, other.quantity) }
      quantity = quantity - goods[#goods].quantity
      if quantity == 0 then return goods end
    end
  end
  return nil
end

---@param deal {who: Entity, keeper: Entity, item: Entity, quantity: integer, price: integer}
---@return boolean, string?
local function check_purchase(deal)
  local who, keeper, item = deal.who, deal.keeper, deal.item
  if not who.room or who.room ~= keeper.room then return text.refuse("shop.none") end
  local is_stocked = lists.has(endless_stock(keeper), item)
  if not is_stocked and not pick_goods(keeper, item, deal.quantity) then
    return text.refuse_about("buy.too_few", keeper)
  end
  -- The rest of the rule is for the buyer's `carrier`, which a world may have replaced.
  if burden.is_overflowing(who, item, deal.quantity) then
    return text.refuse("carrier.you.too_many")
  end
  return true
end

local function interrupt()
  world.refuse(world.message("interrupted"))
end

---@param who Entity
---@param keeper Entity
---@param item Entity
---@param quantity integer
---@return Entity delivered
local function deliver(who, keeper, item, quantity)
  if not who.exists then interrupt() end
  if item.kind == "item template" then
    local spawn = { type = "SpawnItem", template = item, quantity = quantity, who = who }
    return world.raise(spawn) --[[@as Entity]]
  end
  local moved
  for _, goods in ipairs(pick_goods(keeper, item, quantity) or {}) do
    if goods.item.holder ~= keeper or not who.exists then interrupt() end
    moved =
      world.raise({ type = "MoveItem", item = goods.item, quantity = goods.quantity, to = who })
  end
  if not moved then interrupt() end
  return moved --[[@as Entity]]
end

---@param price integer Of one
---@param quantity integer
---@return integer? total
local function total_of(price, quantity)
  return quantity >= 1 and price <= MAX_PRICE // quantity and price * quantity or nil
end

---The total that a deal would come to, after logics have adjusted it.
---@param verb "buy"|"sell"
---@param who Entity
---@param keeper Entity
---@param ware {item: Entity, price: integer}
---@param quantity integer
---@return integer
function shops.quote(verb, who, keeper, ware, quantity)
  local item, price = ware.item, ware.price * quantity
  local deal = { who = who, keeper = keeper, item = item, quantity = quantity, price = price }
  local deed = Deed.new(deal, item.kind == "item" and item or nil, keeper, who)
  return deed:quote(verb == "buy" and "CanBuy" or "CanSell")
end

---@param who Entity
---@param keeper Entity
---@param item Entity That of one of its wares
---@param quantity? integer
---@return boolean, string?
function shops.buy(who, keeper, item, quantity)
  quantity = quantity or 1
  local each = keeper:has_logic("shop") and shops.price(keeper, item)
  if not each then return text.refuse_about("buy.unknown", keeper) end
  local price = total_of(each, quantity)
  if not price or quantity > MAX_LOOSE and not item.stackable then
    return text.refuse("shop.too_many")
  end
  local deal = { who = who, keeper = keeper, item = item, quantity = quantity, price = price }
  local deed = Deed.new(deal, item.kind == "item" and item or nil, keeper, who)
  local allowed, reason = deed:permits({ type = "CanBuy", adjustable = { "price" } }, function()
    return check_purchase(deal)
  end)
  if not allowed then return false, reason end
  price = deed:amount("price")
  if money.held(who) < price then
    return text.refuse("buy.too_dear", { price = money.text(price) })
  end

  text.narrate(who, "buy", { item = item:counted(quantity), price = money.text(price) })
  money.pay(who, keeper, price)
  deal.item = deliver(who, keeper, item, quantity)
  return Deed.new(deal, deal.item, keeper, who):send({ type = "Buy" })
end

---@param deal {who: Entity, keeper: Entity, item: Entity, quantity: integer, price: integer}
---@return boolean, string?
local function check_sale(deal)
  local who, keeper, item = deal.who, deal.keeper, deal.item
  if not who.room or who.room ~= keeper.room then return text.refuse("shop.none") end
  if item.item_count > 0 then return text.refuse_about("container.not_empty", item) end
  if keeper.item_count >= MAX_HELD then return text.refuse_about("sell.no_room", keeper) end
  return items.check_carried(who, item, deal.quantity)
end

---@param who Entity
---@param keeper Entity
---@param item Entity
---@param quantity? integer The whole stack if nil
---@return boolean, string?
function shops.sell(who, keeper, item, quantity)
  quantity = quantity or item.quantity
  local each = keeper:has_logic("shop") and shops.offer(keeper, item)
  if not each then return text.refuse("sell.unwanted", { who = text.the(keeper), item = item }) end
  local price = total_of(each, quantity)
  if not price then return text.refuse("shop.too_many") end
  local deal = { who = who, keeper = keeper, item = item, quantity = quantity, price = price }
  local deed = Deed.new(deal, item, keeper, who)
  local allowed, reason = item:query(deed:complete({ type = "CanDropItem", room = who.room }))
  if allowed then
    allowed, reason = deed:permits({ type = "CanSell", adjustable = { "price" } }, function()
      return check_sale(deal)
    end)
  end
  if not allowed then return false, reason end
  price = deed:amount("price")
  if not keeper:get("endless_cash") and not items.has(keeper, money.currency(), price) then
    return text.refuse_about("sell.too_dear", keeper)
  end

  text.narrate(who, "sell", { item = item:counted(quantity), price = money.text(price) })
  local sold = world.raise({ type = "MoveItem", item = item, quantity = quantity, to = keeper })
  ---@cast sold Entity
  local owed = money.pay(keeper, who, price)
  if owed > 0 then
    if not keeper:get("endless_cash") or not who.exists then interrupt() end
    world.raise({ type = "SpawnItem", template = money.currency(), quantity = owed, who = who })
  end
  deal.item, deed.parties[1] = sold, sold
  deed:send({ type = "Sell" })
  if not sold.exists then return true end
  local is_surplus = lists.has(endless_stock(keeper), sold.template)
    or #keeper:items_of(sold.template) > MAX_ALIKE
  if is_surplus and sold.holder == keeper and sold.item_count == 0 then
    world.try({ type = "DestroyItem", item = sold, quantity = quantity })
  end
  return true
end

return shops
