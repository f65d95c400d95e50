-- Sacrificing a thing, for what the gods care to give.
local Deed = require("deed")
local experience = require("experience")
local items = require("items")
local money = require("money")
local text = require("text")

local offerings = {}

-- One is picked. It gives 1, and so much for each level of the thing.
local REWARDS = { { coins = 0 }, {}, { xp = 2 }, { xp = 1 }, { coins = 1 }, { coins = 2 } }

---@param who Entity
---@param coins integer
function offerings.pay(who, coins)
  world.raise({ type = "SpawnItem", template = money.currency(), to = who, quantity = coins })
end

---@param item Entity
---@return boolean
function offerings.is_fit(item)
  return not (item:has_logic("fixture") or item:has_logic("worn") or item:get("owner"))
    and not (item:has_logic("cursed") and item.holder.kind == "character")
    and not money.is(item)
end

---What was in it is left on the floor.
---@param who Entity
---@param item Entity
---@return boolean?, string?
function offerings.sacrifice(who, item)
  local allowed, reason = Deed.new({ who = who, item = item, quantity = 1 }, item, who)
    :permits({ type = "CanJunk" }, function()
      if not items.is_at_hand(who, item) then return text.refuse("item.not_here") end
      if offerings.is_fit(item) then return true end
      return text.refuse_about("circle.sacrifice.refused", item)
    end)
  if not allowed then return false, reason end
  local reward, level = world.pick(REWARDS), item:get("min_level", 0)
  text.narrate(who, "circle.sacrifice", { item = item:counted(1) })
  for _, inner in ipairs(item.items) do
    world.raise({ type = "MoveItem", item = inner, to = who.room })
  end
  world.raise({ type = "DestroyItem", item = item, quantity = 1 })
  if not who.is_player then return end
  if reward.xp then
    experience.award(who, 1 + reward.xp * level)
  elseif reward.coins then
    offerings.pay(who, 1 + reward.coins * level)
    text.tell(who, "circle.sacrifice.paid", { money = money.text(1 + reward.coins * level) })
  else
    text.tell(who, "circle.sacrifice.ignored")
  end
end

return offerings
