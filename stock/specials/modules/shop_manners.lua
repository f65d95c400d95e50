-- What the importer keeps of a shop in its keeper's `circle.shop`: where it trades, with
-- whom, and what it says.
local calendar = require("calendar")
local lists = require("lists")
local money = require("money")
local rules = require("dg_rules")
local shops = require("shops")
local text = require("text")
local traits = require("circle_traits")
local words = require("shop_words")

---@param keeper Entity
---@param name string
---@param fallback? any
---@return any
local function manner(keeper, name, fallback)
  return keeper:get({ "circle", "shop", name }, fallback)
end

---In the old files, %s is the customer, at first as the one who is told, and %d is the price.
---@param keeper Entity
---@param name string
---@param who Entity
---@param price? integer
---@return string?
local function saying(keeper, name, who, price)
  local line = manner(keeper, name)
  if not line then return nil end
  line = tostring(line):gsub("^%%s%s*", ""):gsub("%%([sd])", { s = who.name, d = price or 0 })
  return world.message("keeper.tells", { who = text.the(keeper), text = line })
end

---@param keeper Entity
---@param who Entity
---@return string? reason
local function objection(keeper, who)
  if not keeper:get({ "circle", "shop" }) then return nil end
  local is_open, closure = calendar.check_open(keeper)
  if not is_open then return closure end
  local refuses = manner(keeper, "refuses", {})
  local key = not keeper:can_see(who) and "keeper.unseen"
    or lists.has(refuses, traits.leaning(who)) and "keeper.alignment"
    or who.is_player and lists.has(refuses, who:get("class")) and "keeper.class"
  if not key then return nil end
  return world.message("keeper.tells", { who = text.the(keeper), text = world.message(key) })
end

---@param keeper Entity
---@return boolean
local function is_at_work(keeper)
  if not keeper:get({ "circle", "shop" }) then return true end
  local room = keeper.room
  return room ~= nil and lists.has(manner(keeper, "rooms", {}), rules.vnum(room))
end

---@param item Entity
---@return boolean
local function costs_quest_points(item) return rules.has_flag(item, "quest") end

world.extend("shops", {
  keepers = function(original, who) return lists.filter(original(who), is_at_work) end,

  offer = function(original, keeper, item)
    if rules.has_flag(item, "no_sell") then return nil end
    if not words.allow(manner(keeper, "buys_only", {}), item) then return nil end
    return original(keeper, item)
  end,

  sell = function(original, who, keeper, item, quantity)
    local reason = objection(keeper, who)
      or not shops.offer(keeper, item) and saying(keeper, "not_wanted", who)
    if reason then return false, reason end
    return original(who, keeper, item, quantity)
  end,
})

---@param keeper Entity
---@param who Entity
---@param price integer
---@return false, string?
local function scorn(keeper, who, price)
  local temper = manner(keeper, "temper", 0)
  if temper == 0 or temper == 1 then
    local names = { who = text.the(keeper), target = who }
    keeper.room:tell(world.message("keeper.temper_" .. temper, names), { except = who })
  end
  return false, saying(keeper, "customer_poor", who, price)
end

world.extend("logics/shop", {
  CanAttack = function(original, self, event)
    if lists.has(manner(self, "flags", {}), "fights") or rules.is_charmed(self) then return end
    return original(self, event)
  end,

  CanBuy = function(original, self, event)
    local who = event.who
    if event.is_quote or event.keeper ~= self or not is_at_work(self) then
      return original(self, event)
    end
    local reason = objection(self, who)
    if reason then return false, reason end
    if costs_quest_points(event.item) then
      local points = event.item:effective("value") * event.quantity
      if who:get({ "circle", "quest_points" }, 0) < points then
        return text.refuse("keeper.quest_points", { count = points })
      end
      event.price = 0
    elseif money.held(who) < event.price and manner(self, "customer_poor") then
      return scorn(self, who, event.price)
    end
    return original(self, event)
  end,

  CanSell = function(original, self, event)
    local is_short = event.keeper == self and not self:get("endless_cash")
      and money.held(self) < event.price
    local reason = is_short and saying(self, "keeper_poor", event.who, event.price)
    if reason then return false, reason end
    return original(self, event)
  end,

  Buy = function(original, self, event)
    if event.keeper == self and costs_quest_points(event.item) then
      local points = event.item:effective("value") * event.quantity
      event.who:add({ "circle", "quest_points" }, -points)
      text.tell(event.who, "keeper.points_spent", { count = points })
    elseif event.keeper == self then
      event.who:tell(saying(self, "sold", event.who, event.price) or "")
    end
    return original(self, event)
  end,

  Sell = function(original, self, event)
    if event.keeper == self then
      event.who:tell(saying(self, "bought", event.who, event.price) or "")
    end
    return original(self, event)
  end,
})

-- For each command, the stock refusal that a saying replaces.
local refusals = {
  list = {},
  identify = { "buy.unknown", "not_stocked" },
  value = { "item.not_carried", "not_carried" },
  buy = { "buy.unknown", "not_stocked" },
  sell = { "item.not_carried", "not_carried" },
}
for _, command in ipairs(lists.keys(refusals)) do
  world.extend("commands/" .. command, {
    run = function(original, who, line, call)
      local keepers = shops.keepers(who)
      local keeper = not keepers[2] and keepers[1]
      if not keeper then return original(who, line, call) end
      local reason = objection(keeper, who)
      if reason then return false, reason end
      local done, why = original(who, line, call)
      local stock, name = table.unpack(refusals[command])
      if done == false and stock and why == select(2, text.refuse_about(stock, keeper)) then
        why = saying(keeper, name, who) or why
      end
      return done, why
    end,
  })
end

return {}
