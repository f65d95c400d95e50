local items = require("items")
local parts = require("window_parts")
local text = require("text")
local trades = require("trades")

local say = parts.words("trade")

local MAX_OPTIONS = 200

---With what can be seen inside it, so that nobody is sold an empty bag.
---@param who Entity
---@param item Entity
---@param quantity integer
---@return string
local function describe(who, item, quantity)
  local name, contents = parts.item_name(item, quantity), {}
  local function likeness(inner) return inner.item_count > 0 and inner.id end
  for i, heap in ipairs(items.heaps(parts.contents(who, item), likeness)) do
    contents[i] = describe(who, heap.item, heap.quantity)
  end
  if not contents[1] then return name end
  return say("holding", { item = name, contents = text.join(contents) })
end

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
      describe(who, item, portion.quantity),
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
---@return table
local function verdict(who, other)
  local terms = trades.terms(who, other)
  local has_accepted = trades.has_accepted(who, terms)
  local status = has_accepted and say("accepted")
    or trades.has_accepted(other, terms) and say("other_accepted", { who = other })
  return ui.row({
    key = "verdict",
    ui.text(status or "", { tone = "good" }),
    ui.button(say(has_accepted and "withdraw" or "accept"), {
      primary = not has_accepted,
      on_click = function() return trades.accept(who, not has_accepted and terms or nil) end,
    }),
  })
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
      has_joined and { side(say("theirs", { who = other }), other, who), verdict(who, other) }
        or ui.text(say("waiting", { who = other }), { tone = "dim" }),
    })
  end,

  on_close = trades.closed,
}
