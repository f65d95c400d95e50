-- The commands that open the stock windows which are about someone.
local shops = require("shops")
local text = require("text")
local trades = require("trades")

---@param who Entity
---@param words? string
---@return boolean|"pass", string?
local function shop(who, words)
  local keeper, reason = shops.keeper(who)
  keeper = words and words ~= "" and who:choose("KEEPER", shops.keepers(who)) or keeper
  if not keeper and who:exit("shop") then return "pass" end
  if not keeper then return false, reason end
  return who:open_window("shop", keeper)
end

---A browser gets the window as well as the text.
---@param who Entity
---@return "pass"
local function list(who)
  if who:has_screen() then shop(who) end
  return "pass"
end

---@param who Entity
---@param words string
---@return boolean|"pass", string?
local function trade(who, words)
  local partner = trades.partner(who)
  if not partner and words == "" and who:exit("trade") then return "pass" end
  if partner and world.fold(words) == "cancel" then return who:close_window("trade") end
  if partner and world.fold(words) == "accept" then
    text.tell(who, "trade.how_to_accept")
    return who:open_window("trade", partner)
  end
  local other = words == "" and partner or who:choose("NAME")
  if not other then return text.refuse("trade.whom") end
  return trades.begin(who, other)
end

---@param who Entity
---@param call Call
---@return boolean, string?
local function offer(who, _, call)
  local other = trades.partner(who)
  if not other then return text.refuse("trade.none") end
  local portions, reason = who:portions(call[1], who, call.quantity, "item.not_carried")
  if not portions then return false, reason end
  for _, portion in ipairs(portions) do
    local offered, why = trades.offer(who, portion.item, portion.quantity)
    if not offered then world.refuse(assert(why)) end
  end
  return who:open_window("trade", other)
end

---@type Command[]
return {
  {
    name = "shop",
    syntax = "[KEEPER]",
    acts_on = {
      KEEPER = { "characters", applies = function(_, other) return other:has_logic("shop") end },
    },
    run = shop,
  },
  { name = "list", syntax = "", help = world.message("help.shop"), unlisted = true, run = list },
  {
    name = "trade",
    syntax = "[with] [NAME]",
    usage = "trade [NAME|cancel]",
    example = "trade Bob",
    acts_on = {
      NAME = {
        "characters",
        applies = function(who, other) return other.is_player and other ~= who end,
      },
    },
    run = trade,
  },
  {
    name = "offer",
    syntax = "[N] ITEM",
    example = "offer 20 coins",
    acts_on = {
      ITEM = {
        "carried",
        applies = function(who, item) return trades.partner(who) and not item:has_logic("worn") end,
      },
    },
    run = offer,
  },
}
