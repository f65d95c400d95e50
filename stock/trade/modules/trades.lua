-- A swap between two players. It lives in the state of their two `trade` windows, and nothing moves
-- until both have accepted the same terms, so a crash or a dropped link has nothing to undo.
local Deed = require("deed")
local contact = require("contact")
local items = require("items")
local lists = require("lists")
local parts = require("window_parts")
local text = require("text")

local trades = {}

local WINDOW = "trade"
local MAX_PORTIONS = 20
local MAX_THINGS = 50 -- in one portion, with all that it holds
local HOLD, HOLD_SECONDS = "TradeHold", 3

---@class TradeState
---@field offer? Portion[]
---@field revision? integer Counts the changes to the offer
---@field seen? string[] The offer as it was at the last of those
---@field accepted? string|false The terms
---@field failed? string The terms on which the swap could not be made
---@field is_wary? boolean Whether even an addition holds Accept
---@field has_changed? boolean Since the player last accepted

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
  local all = { item.id, item.name, quantity, item.attributes, item.logics, item.description or "" }
  for _, inner in ipairs(item.items) do
    all[#all + 1] = particulars(inner, inner.quantity)
  end
  return all
end

---A text for each portion that differs whenever anything about it does, down to what is in a bag.
---@param who Entity
---@return string[]
local function spell_offer(who)
  local spelt = {}
  for i, portion in ipairs(trades.offer_of(who)) do
    spelt[i] = spell(particulars(portion.item, portion.quantity))
  end
  return spelt
end

---A text that differs whenever either side does, even if it is then put back as it was.
---@param who Entity
---@param other Entity
---@return string
function trades.terms(who, other)
  local sides = {}
  for _, party in ipairs({ who, other }) do
    sides[party.id] = { (party:window(WINDOW) or {}).revision or 0, spell_offer(party) }
  end
  return spell(sides)
end

---@param who Entity
---@param terms string
---@return boolean
function trades.has_accepted(who, terms)
  return (who:window(WINDOW) or {}).accepted == terms
end

---Whether an offer changed too short a time ago for this player to accept.
---@param who Entity
---@return boolean
function trades.is_held(who)
  return who:remaining(HOLD) ~= nil
end

---Items that look the same, together. One that holds something stands alone.
---@param goods Entity[]
---@return Heap[]
function trades.heaps(goods)
  return items.heaps(goods, function(item) return item.item_count > 0 and item.id end)
end

---The same for an offer, counting only what is offered.
---@param portions Portion[]
---@return Heap[]
function trades.lots(portions)
  local goods, kept_back = {}, {}
  for i, portion in ipairs(portions) do
    goods[i], kept_back[portion.item] = portion.item, portion.item.quantity - portion.quantity
  end
  local lots = trades.heaps(goods)
  for _, lot in ipairs(lots) do
    for _, item in ipairs(lot.items) do
      lot.quantity = lot.quantity - kept_back[item]
    end
  end
  return lots
end

---With what can be seen inside it, so that nobody is sold an empty bag.
---@param who Entity Who is looking
---@param item Entity
---@param quantity integer
---@return string
function trades.describe(who, item, quantity)
  local name, contents = parts.item_name(item, quantity), {}
  for i, heap in ipairs(trades.heaps(parts.contents(who, item))) do
    contents[i] = trades.describe(who, heap.item, heap.quantity)
  end
  if not contents[1] then return name end
  return world.message("trade.holding", { item = name, contents = text.join(contents) })
end

---@param listener Entity
---@param key string
---@param who Entity
---@param portions Portion[]
local function announce(listener, key, who, portions)
  local names = {}
  for i, lot in ipairs(trades.lots(portions)) do
    names[i] = trades.describe(listener, lot.item, lot.quantity)
  end
  local list = names[1] and text.join(names) or world.message("trade.nothing")
  text.tell(listener, key, { who = who, item = list })
end

---Filling one's side is no change to beware of, until someone has accepted or changed something.
---@param state TradeState
---@param spelt string[]
---@return boolean
local function is_only_filling(state, spelt)
  for i, portion in ipairs(state.seen or {}) do
    if portion ~= spelt[i] then return false end
  end
  return not state.is_wary
end

---@param who Entity
---@param changes TradeState
local function amend(who, changes)
  local state = who:window(WINDOW) or {}
  for key, value in pairs(changes) do
    state[key] = value
  end
  who:update_window(WINDOW, { state = state })
end

---@param who Entity
---@param other Entity? If they have joined
local function review_side(who, other)
  local state, spelt = who:window(WINDOW) or {}, spell_offer(who)
  if spell(spelt) == spell(state.seen or {}) then return end
  -- What is no longer there leaves the offer for good, or it would return with the item.
  local offer = trades.offer_of(who)
  amend(who, { offer = offer, seen = spelt, revision = (state.revision or 0) + 1 })
  if not other then return end
  if is_only_filling(state, spelt) then
    local added = table.move(offer, #(state.seen or {}) + 1, #offer, 1, {})
    announce(other, "trade.offers", who, added)
    return
  end
  announce(other, "trade.revised", who, offer)
  announce(who, "trade.own_revised", who, offer)
  for _, party in ipairs({ who, other }) do
    amend(party, { is_wary = true, has_changed = true })
    party:after(HOLD_SECONDS, HOLD)
  end
end

---Notices any change to either side, however it came about. That withdraws both acceptances.
---@param who Entity
function trades.review(who)
  local other, has_joined = trades.partner(who)
  review_side(who, has_joined and other or nil)
  if other and has_joined then review_side(other, who) end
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
    :permits({ type = "CanTrade" }, function()
      if trades.partner(other) == who then return contact.allows(who, other, "agreed") end
      return contact.may_invite(who, other)
    end)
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
  local other, has_joined = trades.partner(who)
  if not other then return text.refuse("trade.none") end
  local before = trades.offer_of(who)
  local offer = lists.filter(before, function(portion) return portion.item ~= item end)
  if quantity > 0 then
    local is_carried, reason = items.check_carried(who, item, quantity)
    if not is_carried then return false, reason end
    if item:has_logic("worn") then return text.refuse_about("remove.first", item) end
    if #offer >= MAX_PORTIONS or is_too_full(item) then
      return text.refuse("trade.too_many")
    end
    offer[#offer + 1] = { item = item, quantity = quantity }
  end
  amend(who, { offer = offer })
  if quantity == 0 and has_joined and not other:has_screen() then
    local taken = lists.filter(before, function(portion) return portion.item == item end)
    announce(other, "trade.takes_back", who, taken)
  end
  return true
end

---Empties the window's boxes, once what they say has been offered.
---@param who Entity
function trades.clear_choice(who)
  local state = who:window(WINDOW) or {}
  state.item, state.quantity = nil, nil
  who:update_window(WINDOW, { state = state })
end

---If either side cannot be given, this raises a refusal, which undoes both.
---@param who Entity
---@param other Entity
---@param failure {gift: table?, reason: string?} Filled in before that
local function give_all(who, other, failure)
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
  -- Giving makes room, so what is refused is tried again while anything else still moves.
  while gifts[1] do
    local reasons = {}
    local left = lists.filter(gifts, function(gift)
      local given, reason = world.try(gift)
      reasons[gift] = reason
      return not given
    end)
    if #left == #gifts then
      failure.gift, failure.reason = left[1], reasons[left[1]]
      world.refuse(assert(failure.reason))
    end
    gifts = left
  end
end

---@param who Entity
---@param other Entity
---@param terms string
---@return boolean, string?
local function swap(who, other, terms)
  local failure = {}
  local went_well, problem = pcall(give_all, who, other, failure)
  if not went_well then
    local gift = failure.gift or error(problem, 0)
    for _, party in ipairs({ who, other }) do
      amend(party, { accepted = false, failed = terms })
    end
    local item = gift.item:counted(gift.quantity)
    local names = { who = gift.giver, other = gift.receiver, item = item }
    text.tell(other, gift.giver == other and "trade.cannot_give" or "trade.cannot_take", names)
    if gift.giver == who then return false, failure.reason end
    if failure.reason then other:tell(failure.reason) end
    return text.refuse("trade.cannot_take", names)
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
  local other, has_joined = trades.partner(who)
  if not other or not has_joined then return text.refuse("trade.none") end
  local allowed, reason = contact.allows(who, other, "agreed")
  if not allowed then return false, reason end
  trades.review(who)
  if terms and trades.is_held(who) then return text.refuse("trade.held") end
  if terms and terms ~= trades.terms(who, other) then return text.refuse("trade.changed") end
  if terms and trades.has_accepted(other, terms) then return swap(who, other, terms) end
  amend(who, { accepted = terms or false, is_wary = true, has_changed = false })
  amend(other, { is_wary = true })
  text.tell(other, terms and "trade.other_accepted" or "trade.withdraws", { who = who })
  return true
end

---Ends the other side too, once this player's window has closed.
---@param who Entity
---@param other Entity?
---@param state table
function trades.closed(who, other, state)
  who:cancel(HOLD)
  if state.is_done or not other then return end
  text.tell(who, "trade.off", { who = other })
  if trades.partner(other) == who then other:close_window(WINDOW) end
end

return trades
