local items = require("items")
local lists = require("lists")
local money = require("money")
local parts = require("window_parts")
local shops = require("shops")

local say = parts.words("shop_window")

---@param verb "buy"|"sell"
---@param ware Ware
---@param act fun(): boolean?, string?
---@param is_too_dear? boolean
---@return table
local function row(verb, ware, act, is_too_dear)
  local item, price, count = ware.item, money.text(ware.price), ware.quantity
  local name = item.name .. (ware.detail or "")
  return ui.row({
    key = item,
    ui.text(count and count > 1 and say("left", { item = name, count = count }) or name),
    ui.label(price, { tone = is_too_dear and "bad" or "gold", align = "right" }),
    ui.button(say(verb), {
      about = { item, price },
      tooltip = say(verb .. "_tip", { item = item, price = price }),
      on_click = act,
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
    return row("buy", ware, function()
      local quantity, reason = parts.quantity(state.quantity, 1)
      if not quantity then return false, reason end
      state.quantity = nil
      return shops.buy(who, keeper, item, quantity)
    end, ware.price > held)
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
    return row("sell", ware, function()
      local quantity, reason = parts.quantity(state.quantity, 1)
      if not quantity then return false, reason end
      state.quantity = nil
      return shops.sell(who, keeper, item, math.min(quantity, item.quantity))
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
    }),
  })
end
