-- The game's date, worked out from the world's clock whenever somebody asks.
local almanac = require("almanac")
local text = require("text")

local calendar = {}

calendar.declares = {
  ["room, region"] = {
    { "indoors", "boolean", "Whether the sky is out of sight. A room overrides its region" },
  },
}

local HOUR = world.seconds(almanac.hour)
local ROUNDING = 1e-6 -- so that a timer set for the hour finds that it has come

local days_in_year = 0
for _, month in ipairs(almanac.months) do
  days_in_year = days_in_year + month.days
end

---@class Date
---@field hours integer Since the first year began
---@field fraction number Of this hour
---@field minute integer
---@field hour integer From 0
---@field day integer From 1, as `month` is
---@field month integer
---@field year integer
---@field month_name? string
---@field weekday? string
---@field period? string
---@field is_night boolean

---Since the first year began, with a fraction.
---@return number
function calendar.hours()
  return world.time() / HOUR + almanac.first_hour + ROUNDING
end

---@return number seconds
function calendar.until_next_hour()
  return (1 - calendar.hours() % 1 + ROUNDING) * HOUR
end

---@param hours number
---@return table? entry Of the almanac's `periods`
function calendar.period(hours)
  local found, least = nil, math.huge
  for _, period in ipairs(almanac.periods) do
    local since = (hours - period.from) % almanac.hours_per_day
    if since < least then
      found, least = period, since
    end
  end
  return found
end

---@return boolean
function calendar.is_night()
  local period = calendar.period(calendar.hours())
  return period ~= nil and period.dark
end

---@param hours? number Now, if nil
---@return Date
function calendar.date(hours)
  hours = hours or calendar.hours()
  local whole, period = math.floor(hours), calendar.period(hours)
  local days = whole // almanac.hours_per_day
  local date = {
    hours = whole,
    fraction = hours - whole,
    minute = math.floor((hours - whole) * 60),
    hour = whole % almanac.hours_per_day,
    day = (days_in_year > 0 and days % days_in_year or days) + 1,
    month = 1,
    year = almanac.first_year + (days_in_year > 0 and days // days_in_year or 0),
    weekday = almanac.weekdays[days % math.max(1, #almanac.weekdays) + 1],
    period = period and period.name,
    is_night = period ~= nil and period.dark,
  }
  for number, month in ipairs(almanac.months) do
    date.month, date.month_name = number, month.name
    if date.day <= month.days then break end
    date.day = date.day - month.days
  end
  return date
end

---"9:05"
---@param hour integer
---@param minute? integer
---@return string
function calendar.clock(hour, minute)
  return world.message("calendar.clock", { hour = hour, minute = ("%02d"):format(minute or 0) })
end

---What `time` says.
---@return string
function calendar.describe()
  local date = calendar.date()
  local day = world.message(date.month_name and "calendar.date" or "calendar.day", {
    day = date.day,
    month = date.month_name,
    year = date.year,
  })
  return world.message(date.weekday and "calendar.now_weekday" or "calendar.now", {
    time = calendar.clock(date.hour, date.minute),
    weekday = date.weekday,
    date = day,
  })
end

---@param room Entity
---@return boolean
function calendar.is_outdoors(room)
  local is_indoors = room:effective("indoors")
  if is_indoors == nil then is_indoors = room.region:effective("indoors") end
  return not is_indoors
end

---Refuses, and says when it opens, if the time is outside the thing's `hours`.
---@param thing Entity
---@return boolean, string?
function calendar.check_open(thing)
  local day = almanac.hours_per_day
  local hour, wait = math.floor(calendar.hours()) % day, nil
  for _, span in ipairs(thing:effective("hours") or {}) do
    if (hour - span.from) % day <= (span.to - span.from - 1) % day then return true end
    wait = math.min(wait or day, (span.from - hour) % day)
  end
  if not wait then return true end
  return text.refuse(thing.kind == "character" and "calendar.not_serving" or "calendar.closed", {
    name = text.the(thing),
    time = calendar.clock((hour + wait) % day),
  })
end

world.extend("clock", {
  lines = function(original, ...)
    local lines = original(...)
    table.insert(lines, 1, calendar.describe())
    return lines
  end,
})

world.offer("time", {
  about = world.message("calendar.prompt_time"),
  get = function() return calendar.clock(calendar.date().hour) end,
})

return calendar
