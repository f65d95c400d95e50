-- A swap between two players. It lives in the state of their two `trade` windows, and nothing moves
-- until both have accepted the same terms, so a crash or a dropped link has nothing to undo.
local Deed = require("deed")
local items = require("items")
local lists = require("lists")
local text = require("text")

local trades = {}

local WINDOW = "trade"
local MAX_PORTIONS = 20
local MAX_THINGS = 50 -- in one portion, with all that it holds

---@class TradeState
---@field offer? Portion[]
---@field revision? integer Counts the changes to the offer
---@field accepted? string The terms

---Whom this player's window is open on.
---@param who Entity
---@return Entity? other
---@return boolean has_joined
function trades.partner(who)
  local _, other = who:window(WINDOW)
  return other, other ~= nil and select(2, other:window(WINDOW)) == who
end

---@param item Entity
---@return boolean
local function is_too_full(item)
  local things = { item }
  for _, thing in ipairs(things) do
    if #things + thing.item_count > MAX_THINGS then return true end
    table.move(thing.items, 1, thing.item_count, #things + 1, things)
  end
  return false
end

---As much of what was offered as is still there to give.
---@param who Entity
---@return Portion[]
function trades.offer_of(who)
  local portions = {}
  for _, portion in ipairs((who:window(WINDOW) or {}).offer or {}) do
    local item = portion.item
    if item.holder == who and not item:has_logic("worn") and not is_too_full(item) then
      portion.quantity = math.min(portion.quantity, item.quantity)
      portions[#portions + 1] = portion
    end
  end
  return portions
end

---@param value any
---@return string
local function spell(value)
  if type(value) ~= "table" then return tostring(value) end
  local members = {}
  for key, member in pairs(value) do
    members[#members + 1] = key .. "=" .. spell(member)
  end
  table.sort(members)
  return "{" .. table.concat(members, ",") .. "}"
end

---@param item Entity
---@param quantity integer
---@return table
local function particulars(item, quantity)
  local all = { item.id, item.name, quantity, item.attributes }
  for _, inner in ipairs(item.items) do
    all[#all + 1] = particulars(inner, inner.quantity)
  end
  return all
end

---A text that differs whenever anything about either side does, down to what is in a bag.
---@param who Entity
---@param other Entity
---@return string
function trades.terms(who, other)
  local sides = {}
  for _, party in ipairs({ who, other }) do
    ---@type any[]
    local side = { (party:window(WINDOW) or {}).revision or 0 }
    for i, portion in ipairs(trades.offer_of(party)) do
      side[i + 1] = particulars(portion.item, portion.quantity)
    end
    sides[party.id] = side
  end
  return spell(sides)
end

---@param who Entity
---@param terms string
---@return boolean
function trades.has_accepted(who, terms)
  return (who:window(WINDOW) or {}).accepted == terms
end

---@param who Entity
---@param other Entity
---@return boolean, string?
function trades.begin(who, other)
  if other == who or not other.online or other.room ~= who.room then
    return text.refuse("trade.whom")
  end
  if trades.partner(who) == other then return who:open_window(WINDOW, other) end
  local allowed, reason = Deed.new({ who = who, other = other }, other, who)
    :ask({ type = "CanTrade" })
  if allowed then
    allowed, reason = who:open_window(WINDOW, other)
  end
  if not allowed then return false, reason end
  local has_joined = select(2, trades.partner(who))
  text.tell(other, has_joined and "trade.joins" or "trade.invites", { who = who })
  if has_joined then other:open_window(WINDOW, who) end
  return true
end

---Sets how many of the item are offered; 0 takes it back.
---@param who Entity
---@param item Entity
---@param quantity integer
---@return boolean, string?
function trades.offer(who, item, quantity)
  local state, other, has_joined = who:window(WINDOW), trades.partner(who)
  if not state or not other then return text.refuse("trade.none") end
  local offer = lists.filter(trades.offer_of(who), function(portion)
    return portion.item ~= item
  end)
  if quantity > 0 then
    local is_carried, reason = items.check_carried(who, item, quantity)
    if not is_carried then return false, reason end
    if item:has_logic("worn") then return text.refuse_about("remove.first", item) end
    if #offer >= MAX_PORTIONS or is_too_full(item) then
      return text.refuse("trade.too_many")
    end
    offer[#offer + 1] = { item = item, quantity = quantity }
  end
  who:update_window(WINDOW, { state = { offer = offer, revision = (state.revision or 0) + 1 } })
  if has_joined and not other:has_screen() then
    local names = { who = who, item = quantity > 0 and item:counted(quantity) or item.name }
    text.tell(other, quantity > 0 and "trade.offers" or "trade.takes_back", names)
  end
  return true
end

---If either side cannot be given, this stops the script and undoes both.
---@param who Entity
---@param other Entity
---@return true
local function swap(who, other)
  local gifts = {}
  for giver, receiver in pairs({ [who] = other, [other] = who }) do
    for _, portion in ipairs(trades.offer_of(giver)) do
      gifts[#gifts + 1] = {
        type = "AttemptGiveItem",
        giver = giver,
        receiver = receiver,
        item = portion.item,
        quantity = portion.quantity,
      }
    end
  end
  table.sort(gifts, function(a, b) return a.item.id < b.item.id end)
  for _, party in ipairs({ who, other }) do
    party:update_window(WINDOW, { state = { is_done = true } })
  end
  for _, gift in ipairs(gifts) do
    local given, reason = world.try(gift)
    if not given then world.refuse(assert(reason)) end
  end
  for _, party in ipairs({ who, other }) do
    text.tell(party, "trade.done")
    party:close_window(WINDOW)
  end
  return Deed.new({ who = who, other = other }, other, who):send({ type = "Trade" })
end

---@param who Entity
---@param terms string? Those that the player was shown, or nil to withdraw
---@return boolean, string?
function trades.accept(who, terms)
  local state, other, has_joined = who:window(WINDOW), trades.partner(who)
  if not state or not other or not has_joined then return text.refuse("trade.none") end
  if terms and terms ~= trades.terms(who, other) then return text.refuse("trade.changed") end
  if terms and trades.has_accepted(other, terms) then return swap(who, other) end
  state.accepted = terms
  who:update_window(WINDOW, { state = state })
  text.tell(other, terms and "trade.other_accepted" or "trade.withdraws", { who = who })
  return true
end

---Ends the other side too, once this player's window has closed.
---@param who Entity
---@param other Entity?
---@param state table
function trades.closed(who, other, state)
  if state.is_done or not other then return end
  text.tell(who, "trade.off", { who = other })
  if trades.partner(other) == who then other:close_window(WINDOW) end
end

return trades
