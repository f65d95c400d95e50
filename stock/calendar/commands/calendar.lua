local almanac = require("almanac")
local calendar = require("calendar")
local providers = require("providers")
local text = require("text")
local weather = require("weather")

---@param who Entity
---@return boolean?, string?
local function show_weather(who)
  if not calendar.is_outdoors(who.room) then return text.refuse("calendar.indoors") end
  local kind, period = weather.at(who.region), calendar.date().period
  if period then text.tell(who, "calendar.period", { period = period }) end
  who:tell(kind and kind.about or world.message("calendar.no_weather"))
end

---@param who Entity
local function show_year(who)
  local now = calendar.date()
  local lines = { calendar.describe() }
  for number, month in ipairs(almanac.months) do
    local key = number == now.month and "calendar.this_month" or "calendar.month"
    lines[#lines + 1] = world.message(key, { name = month.name, days = month.days })
  end
  who:page(table.concat(lines, "\n"))
end

---Says who is closed, before the wares are listed.
---@param who Entity
---@return "pass"
local function list(who)
  for _, seller in ipairs(providers.near(who, "opening_hours")) do
    local _, reason = calendar.check_open(seller)
    if reason and (seller:has_logic("shop") or seller:has_logic("pet_shop")) then
      who:tell(reason)
    end
  end
  return "pass"
end

---@type Command[]
return {
  { name = "weather", syntax = "", run = show_weather },
  { name = "calendar", syntax = "", run = show_year },
  { name = "list", syntax = "[ITEM]", unlisted = true, run = list },
}
