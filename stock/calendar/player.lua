-- Each player who is online has a timer for the next hour. So an empty world has none.
local calendar = require("calendar")
local weather = require("weather")

---@type Logic
local player = {}

local told_at, is_told = nil, {}

---Sends `NewHour` once to each place, however many players are there.
---@param room Entity
---@param date Date
local function strike(room, date)
  if told_at ~= date.hours then
    told_at, is_told = date.hours, {}
  end
  if is_told[room] then return end
  local hearers = { room, not is_told[room.region] and room.region or nil }
  is_told[room], is_told[room.region] = true, true
  table.move(room.characters, 1, #room.characters, #hearers + 1, hearers)
  for _, hearer in ipairs(hearers) do
    hearer:react({ type = "NewHour", hour = date.hour, period = date.period })
  end
end

function player.Welcome(self)
  self:after(calendar.until_next_hour(), "CalendarHour")
end

-- For those who are online when the kit is turned on, or its hour is changed.
player.FilesReloaded = player.Welcome

function player.Bye(self)
  self:cancel("CalendarHour")
end

function player.CalendarHour(self)
  local room = self.room --[[@as Entity?]]
  if not room then return end
  self:after(calendar.until_next_hour(), "CalendarHour")
  local date = calendar.date()
  local period = calendar.period(date.hours)
  if period and period.from == date.hour then weather.show(self, period.begins) end
  local before, now = weather.at(room.region, date.hours - 1), weather.at(room.region)
  weather.show(self, weather.change(before, now))
  strike(room, date)
end

return player
