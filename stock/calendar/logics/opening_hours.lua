-- A keeper, room or exit that is of use only at some hours.
local almanac = require("almanac")
local calendar = require("calendar")

---@type Logic
local opening_hours = {}

local DAY = almanac.hours_per_day

opening_hours.declares = {
  ["character, item, room, portal"] = {
    {
      "hours",
      "list of table",
      "When it is open. A span may run past midnight",
      fields = {
        { "from", "integer", "The hour at which it opens", required = true, min = 0, max = DAY },
        { "to", "integer", "The hour at which it closes", required = true, min = 0, max = DAY },
      },
    },
  },
}

local function check_open(self)
  local is_open, reason = calendar.check_open(self)
  if not is_open then return false, reason end
end

opening_hours.CanBuy = check_open
opening_hours.CanSell = check_open
opening_hours.CanBank = check_open
opening_hours.CanBuyPet = check_open
opening_hours.CanUsePost = check_open

-- Whoever is inside at closing time can still leave.
function opening_hours.CanEnterRoom(self, event)
  if self.kind == "room" and not event.who:has_level("builder") then return check_open(self) end
end

function opening_hours.CanEnterPortal(self)
  if self.kind == "portal" then return check_open(self) end
end

return opening_hours
