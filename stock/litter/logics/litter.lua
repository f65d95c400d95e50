-- A room or region where what is dropped decays.
local decay = require("decay")
local money = require("money")

---@type Logic
local litter = {}

litter.declares = {
  ["region, room"] = {
    { "litter", "time", "How long a dropped item lasts there", default = "30m" },
  },
}

---@param self Entity
---@param item Entity
---@param quantity integer
---@param delay Duration
local function schedule(self, item, quantity, delay)
  local action = { type = "Sweep", item = item, quantity = quantity, room = item.room }
  local message = { type = "MessageLogic", entity = self, logic = "litter", action = action }
  item:after(delay, message, "Sweep")
end

---How many of a stack are litter, now that some more have been dropped on it. The rest, such as
---what the room spawns, are noted on the room: one on the stack would stop others joining it.
---@param room Entity
---@param stack Entity
---@param dropped integer
---@return integer
local function count_litter(room, stack, dropped)
  local spared = math.max(0, stack.quantity - dropped)
  if spared == 0 and not stack.stackable then return stack.quantity end
  local noted = room:get({ "not_litter", stack.id }, 0)
  if stack:remaining("Sweep") then spared = math.min(spared, noted) end
  if spared ~= noted then
    local notes = room:get("not_litter", {})
    notes[stack.id] = spared > 0 and spared or nil
    for id in pairs(notes) do
      local each = world.find("item", id)
      if not each or each.holder ~= room then notes[id] = nil end
    end
    room:set("not_litter", next(notes) and notes)
  end
  return stack.quantity - spared
end

-- Nobody can tell the old of a stack from the new, so each drop starts its one timer again.
function litter.DropItem(self, event)
  local item = event.item
  local room = item.room
  if not room or item.holder ~= room or self ~= room and room:has_logic("litter") then return end
  if item:get("keep") or money.is(item) or room:get("storage") then return end
  schedule(self, item, count_litter(room, item, event.quantity), self:effective("litter"))
end

litter.DropInRegion = litter.DropItem
litter.Spill = litter.DropItem

function litter.Sweep(self, event)
  local item = event.item
  if item.holder ~= event.room or item:get("keep") or item:remaining("Sweep") then return end
  if decay.rot(item, event.quantity) == "unfinished" then
    schedule(self, item, event.quantity, 0.1)
  end
end

return litter
