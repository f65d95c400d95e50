local items = require("items")
local lists = require("lists")
local money = require("money")
local parts = require("window_parts")
local shops = require("shops")

local say = parts.words("shop_window")

local MAX_SHOWN = 1000000 -- of endless stock, in a price

---@param verb "buy"|"sell"
---@param who Entity
---@param keeper Entity
---@param ware Ware
---@param state table
---@param act fun(quantity: integer): boolean?, string?
---@param held? integer The buyer's money
---@return table
local function row(verb, who, keeper, ware, state, act, held)
  local item, count = ware.item, ware.quantity
  local several = math.min(parts.quantity(state.quantity, 1) or 1, count or MAX_SHOWN)
  local each = shops.quote(verb, who, keeper, ware, 1)
  local total = several > 1 and shops.quote(verb, who, keeper, ware, several) or each
  local price, is_too_dear = money.text(total), held and total > held
  local name = item.name .. (ware.detail or "")
  return ui.row({
    key = item,
    ui.text(count and count > 1 and say("left", { item = name, count = count }) or name),
    ui.label(price, { tone = is_too_dear and "bad" or "gold", align = "right" }),
    ui.button(several > 1 and say(verb .. "_several", { count = several }) or say(verb), {
      about = { item, each },
      tooltip = say(verb .. "_tip", {
        item = several > 1 and item:counted(several) or item,
        price = price,
      }),
      on_click = function()
        local quantity, reason = parts.quantity(state.quantity, 1)
        if not quantity then return false, reason end
        state.quantity = nil
        return act(quantity)
      end,
    }),
  })
end

---@param who Entity
---@param keeper Entity
---@param state table
---@return table
local function for_sale(who, keeper, state)
  local held = money.held(who)
  local wares = lists.filter(shops.wares(keeper), function(ware)
    return ware.item.kind ~= "item" or who:can_see(ware.item)
  end)
  return parts.listing(wares, state, "buying", function(ware)
    local item = ware.item
    local function buy(quantity) return shops.buy(who, keeper, item, quantity) end
    return row("buy", who, keeper, ware, state, buy, held)
  end, say("bare"))
end

---@param who Entity
---@param keeper Entity
---@param state table
---@return table
local function wanted(who, keeper, state)
  local goods = lists.filter(parts.contents(who, who), function(item)
    return not item:has_logic("worn") and shops.offer(keeper, item)
  end)
  local heaps = items.heaps(goods, function(item) return shops.offer(keeper, item) end)
  return parts.listing(heaps, state, "selling", function(heap)
    local item = heap.item
    local ware = { item = item, price = shops.offer(keeper, item), quantity = heap.quantity }
    ware.detail = heap.detail
    return row("sell", who, keeper, ware, state, function(quantity)
      return parts.each_of(heap, math.min(quantity, heap.quantity), function(each, share)
        return shops.sell(who, keeper, each, share)
      end)
    end)
  end, say("unwanted"))
end

---@param who Entity
---@param keeper Entity?
---@param state table
return function(who, keeper, state)
  if not keeper or not keeper:has_logic("shop") or not who:can_see(keeper) then return nil end
  local purse = world.message("window.purse", { money = money.text(money.held(who)) })
  return ui.window(world.capitalise(keeper:mention()), {
    ui.tabs({
      ui.tab(say("buying"), { state.page ~= 2 and for_sale(who, keeper, state) }),
      ui.tab(say("selling"), {
        state.page == 2 and wanted(who, keeper, state),
        parts.overflow(who),
      }),
    }),
    ui.rule(),
    ui.row({
      ui.text(purse, { tone = "gold" }),
      parts.quantity_entry(),
      -- Enter in the entry presses this. Storing the number is enough to price the rows for it.
      who:has_screen() and ui.button(say("total"), function()
        local quantity, reason = parts.quantity(state.quantity, 1)
        return quantity ~= nil, reason
      end),
    }),
  })
end
