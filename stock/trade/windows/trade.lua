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
  for i, portion in ipairs(trades.offer_of(party)) do
    local item = portion.item
    rows[i] = ui.row({
      key = item,
      trades.describe(who, item, portion.quantity),
      is_own and ui.button(say("take_back"), function() return trades.offer(party, item, 0) end),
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
  local options, is_offered = {}, {}
  for _, portion in ipairs(trades.offer_of(who)) do
    is_offered[portion.item] = portion.quantity == portion.item.quantity
  end
  for _, item in ipairs(parts.contents(who, who)) do
    if #options == MAX_OPTIONS then break end
    if not is_offered[item] and not item:has_logic("worn") then
      options[#options + 1] = { text = parts.item_name(item), value = item }
    end
  end
  return options[1]
    and ui.row({
      ui.dropdown(say("item"), { name = "item", options = options }),
      parts.quantity_entry(),
      ui.button(say("offer"), function()
        local item = state.item or options[1].value
        local quantity, reason = parts.quantity(state.quantity, item.quantity)
        if not quantity then return false, reason end
        return trades.offer(who, item, quantity)
      end),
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
  return { state.has_changed and ui.text(say("changed"), { key = "changed", tone = "bad" }), row }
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
