local lists = require("lists")
local parts = require("window_parts")
local trades = require("trades")

local say = parts.words("trade")

local MAX_OPTIONS = 200

---@param heading string
---@param party Entity
---@param who Entity Who is looking
---@return table
local function side(heading, party, who)
  local rows, is_own = {}, party == who
  for i, lot in ipairs(trades.lots(trades.offer_of(party))) do
    rows[i] = ui.row({
      key = lot.item,
      trades.describe(who, lot.item, lot.quantity),
      is_own and ui.button(say("take_back"), function()
        for _, item in ipairs(lot.items) do
          trades.offer(who, item, 0)
        end
      end),
    })
  end
  return ui.panel({
    ui.label(heading, { tone = "heading" }),
    rows[1] and rows or ui.text(say("nothing"), { tone = "dim" }),
  })
end

---@param who Entity
---@param state table
---@return table?
local function picker(who, state)
  local is_offered = {}
  for _, portion in ipairs(trades.offer_of(who)) do
    is_offered[portion.item] = portion.quantity == portion.item.quantity
  end
  local goods = lists.filter(parts.contents(who, who), function(item)
    return not is_offered[item] and not item:has_logic("worn")
  end)
  local heaps = trades.heaps(goods)
  if not heaps[1] then return nil end
  local options, chosen = {}, not state.item and heaps[1]
  for i = 1, math.min(#heaps, MAX_OPTIONS - 1) do
    local heap = heaps[i]
    chosen = heap.look == state.item and heap or chosen
    options[i] = { text = parts.item_name(heap.item, heap.quantity), value = heap.look }
  end
  -- When what was chosen has gone, nothing else may take its place.
  if not chosen then table.insert(options, 1, { text = say("choose"), value = state.item }) end
  return ui.row({
    -- With a handler, a choice reaches the state at once, and so outlasts a change to the list.
    ui.dropdown(say("item"), { name = "item", options = options, on_change = function() end }),
    parts.quantity_entry(),
    ui.button(say("offer"), {
      about = chosen and { chosen.item, chosen.quantity },
      on_click = function()
        if not chosen then return false, say("choose_first") end
        local quantity, reason = parts.quantity(state.quantity, chosen.item.quantity)
        if not quantity then return false, reason end
        local went_well, why = parts.each_of(chosen, quantity, function(item, share)
          return trades.offer(who, item, share)
        end)
        if went_well then trades.clear_choice(who) end
        return went_well, why
      end,
    }),
  })
end

---@param who Entity
---@param other Entity
---@param state TradeState
---@return table
local function verdict(who, other, state)
  local terms = trades.terms(who, other)
  local has_accepted = trades.has_accepted(who, terms)
  local status = has_accepted and say("accepted")
    or trades.has_accepted(other, terms) and say("other_accepted", { who = other })
  local row = ui.row({
    key = "verdict",
    ui.text(status or "", { tone = "good" }),
    ui.button(say(has_accepted and "withdraw" or "accept"), {
      primary = not has_accepted,
      -- A text client's list is not printed again when the hold ends, so it keeps its number.
      disabled = trades.is_held(who) and who:has_screen(),
      on_click = function() return trades.accept(who, not has_accepted and terms or nil) end,
    }),
  })
  return {
    state.has_changed and ui.text(say("changed"), { key = "changed", tone = "bad" }),
    state.failed == terms and ui.text(say("failed"), { key = "failed", tone = "bad" }),
    row,
  }
end

return {
  ---@param who Entity
  ---@param other Entity?
  ---@param state table
  draw = function(who, other, state)
    if not other then return nil end
    local _, has_joined = trades.partner(who)
    return ui.window(say("title", { who = other }), {
      side(say("mine"), who, who),
      picker(who, state),
      has_joined and side(say("theirs", { who = other }), other, who),
      has_joined and verdict(who, other, state)
        or ui.text(say("waiting", { who = other }), { tone = "dim" }),
    })
  end,

  before_draw = trades.review,
  on_close = trades.closed,
}
