-- Whether a gift that a player typed is wanted.
local burden = require("burden")
local contact = require("contact")
local lists = require("lists")
local text = require("text")

local gifts = {}

gifts.declares = {
  character = {
    {
      "accepts_gifts",
      "boolean or list of item template",
      "The gifts that an NPC keeps: all, none or those listed. With false, a player takes none",
    },
  },
}

-- Past these, a player takes things from outside their group only by trade.
local MAX_SHARE_OF_LOAD, MAX_ITEMS = 0.5, 100

---@param who Entity
---@param item Entity
---@param quantity integer
---@return boolean
local function could_drop(who, item, quantity)
  local condition = { type = "CanDropItem", who = who, item = item, quantity = quantity }
  condition.room, condition.region, condition.from, condition.to =
    who.room, who.region, who, who.room
  local allowed
  pcall(function()
    allowed = item:query(condition)
    world.refuse("") -- it was only a question, so undo whatever the handlers did
  end)
  return allowed
end

---@param giver Entity
---@param player Entity
---@param item Entity
---@param quantity integer
---@return boolean, string?
function gifts.check_player(giver, player, item, quantity)
  if player:get("accepts_gifts") == false then return text.refuse_about("gift.declined", player) end
  if not could_drop(player, item, quantity) then
    return text.refuse_about("gift.burdensome", player)
  end
  if giver:get("group") and giver:get("group") == player:get("group") then return true end
  local limit = burden.limit(player)
  -- What it could not carry at all is refused in the carrier's own words.
  if burden.is_too_heavy(player, item, quantity, limit) then return true end
  if
    player.item_count >= MAX_ITEMS
    or burden.is_too_heavy(player, item, quantity, limit and limit * MAX_SHARE_OF_LOAD)
  then
    return text.refuse_about("gift.burdensome", player)
  end
  return true
end

---@param giver Entity
---@param npc Entity
---@param item Entity
---@return boolean
function gifts.is_wanted(giver, npc, item)
  local accepts = npc:effective("accepts_gifts")
  local expected = { type = "ExpectGift", giver = giver, receiver = npc, item = item }
  if accepts == true or giver:offer(expected) then return true end
  for _, template in ipairs(lists.of(accepts)) do
    if item:is(template) then return true end
  end
  return accepts == nil
    and (
      npc:get("leader") == giver
      or npc:handles("GiveItem")
      or npc:handles("CanReceiveItem")
      or item:handles("GiveItem")
    )
end

---@param event Event A CanGiveItem
---@return boolean, string?
function gifts.check(event)
  local giver, receiver, item = event.giver, event.receiver, event.item
  local is_typed = event.data == "give"
  local allowed, reason = contact.allows(giver, receiver, is_typed and "deed" or "agreed")
  if not allowed or not is_typed then return allowed, reason end
  if receiver.is_player then return gifts.check_player(giver, receiver, item, event.quantity) end
  if giver:offer({ type = "Deliver", who = giver, receiver = receiver, item = item }) then
    return false, ""
  end
  if gifts.is_wanted(giver, receiver, item) then return true end
  return text.refuse(
    "gift.handed_back",
    { who = text.the(receiver), item = item:counted(event.quantity) }
  )
end

return gifts
