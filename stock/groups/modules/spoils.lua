-- Sharing money with one's group.
local contact = require("contact")
local groups = require("groups")
local items = require("items")
local lists = require("lists")
local money = require("money")
local text = require("text")

local spoils = {}

---The giver keeps what does not divide, and the share of anyone who cannot take it.
---@param who Entity
---@param amount integer
---@return boolean, string?
function spoils.split(who, amount)
  local others = lists.filter(
    groups.present(who),
    function(member) return member ~= who and contact.allows(who, member, "agreed") end
  )
  if not others[1] then return text.refuse("split.alone") end
  if money.held(who) < amount then return text.refuse("split.too_much") end
  local share = amount // (#others + 1)
  if share < 1 then return text.refuse("split.too_little") end
  text.tell(who, "split.you", { total = money.text(amount), share = money.text(share) })
  for _, member in ipairs(others) do
    for _, coins in ipairs((items.gather(who, money.currency(), share))) do
      local given, reason = world.try({
        type = "AttemptGiveItem",
        giver = who,
        receiver = member,
        item = coins.item,
        quantity = coins.quantity,
      })
      if not given and reason then who:tell(reason) end
    end
  end
  return true
end

return spoils
