-- An item that a player cannot be rid of.
local text = require("text")

---@param self Entity
---@param event table
local function cling(self, event)
  local holder = self.holder
  if event.item == self and holder and holder.is_player and not holder:get("nohassle") then
    return text.refuse_about("circle.clings", self)
  end
end

---@type Logic
return { CanDropItem = cling, CanGiveItem = cling, CanRemove = cling, CanSell = cling }
