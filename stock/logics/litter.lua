-- A room or region where what is dropped decays.
local decay = require("decay")
local money = require("money")
local roles = require("roles")

---@type Logic
local litter = {}

litter.declares = {
  ["region, room"] = {
    { "litter", "time", "How long what is dropped there lasts", default = "30m" },
  },
}

---@param self Entity
---@param item Entity
---@param quantity integer
---@param delay Duration
local function schedule(self, item, quantity, delay)
  local action = { type = "Sweep", item = item, quantity = quantity, room = item.room }
  -- Each drop onto a stack has its own time. Dropping anything else again restarts its one timer.
  local name = not item.stackable and "Sweep" or nil
  item:after(
    delay,
    { type = "MessageLogic", entity = self, logic = "litter", action = action },
    name
  )
end

function litter.DropItem(self, event)
  local item, room = event.item, event.item.room
  if not room or item.holder ~= room or self ~= room and room:has_logic("litter") then return end
  if item:get("keep") or money.is(item) or room:get("storage") then return end
  schedule(self, item, event.quantity, self:effective("litter"))
end

litter.Spill = litter.DropItem

function litter.CanDropItem(self, event)
  local room = event.room
  if self == room or room:has_logic("littered") or room:has_logic("litter") then return end
  roles.set(room, "littered", true)
  room:after(0.1, { type = "DelLogic", entity = room, logic = "littered" })
end

litter.DestroyCharacter = litter.CanDropItem -- which drops what it carries, without asking

function litter.Sweep(self, event)
  if event.item.holder == event.room and decay.rot(event.item, event.quantity) == "unfinished" then
    schedule(self, event.item, event.quantity, 0.1)
  end
end

return litter
