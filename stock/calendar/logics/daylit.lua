-- A room or region that is dark at night, out of doors.
local calendar = require("calendar")
local dark = require("stock/logics/dark")

---@param handler function
---@return function
local function at_night(handler)
  return function(self, event)
    if calendar.is_night() and calendar.is_outdoors(event.room) then return handler(self, event) end
  end
end

---@type Logic
return {
  unless = { CanSeeAround = { room = "lit" } },
  CanLook = at_night(dark.CanLook),
  CanSeeAround = at_night(dark.CanSeeAround),
}
