-- The weather follows from the hour and the climate, so nothing runs or is stored to keep it going.
local almanac = require("almanac")
local calendar = require("calendar")
local lists = require("lists")

local weather = {}

local kinds, climates = almanac.weather, lists.keys(almanac.climates)

weather.declares = {
  region = {
    {
      "climate",
      climates[1] and "choice" or "text",
      "One of the calendar's `climates`",
      choices = climates[1] and climates,
    },
  },
}

local places = {} -- in `kinds`, by name
for place, kind in ipairs(kinds) do
  places[kind.name] = place
end

---A number from 0 up to 1 that looks random, and is always the same for one turn.
---@param turn integer
---@return number
local function luck(turn)
  local bits = turn * 0x9E3779B97F4A7C15
  bits = (bits ~ bits >> 30) * 0xBF58476D1CE4E5B9
  bits = (bits ~ bits >> 27) * 0x94D049BB133111EB
  return (bits >> 11) / (1 << 53)
end

---@param region Entity
---@param turn integer
---@return integer place What the weather heads for in this turn
local function outlook(region, turn)
  local month = almanac.months[calendar.date(turn * almanac.weather_lasts).month]
  local climate = almanac.climates[region:effective("climate") or month and month.climate]
  local sums, total = {}, 0
  for place, kind in ipairs(kinds) do
    total = total + (climate and (climate[kind.name] or 0) or kind.odds)
    sums[place] = total
  end
  local roll = luck(turn) * total
  for place, sum in ipairs(sums) do
    if roll < sum then return place end
  end
  return 1
end

---@param region Entity
---@param hours? integer Now, if nil
---@return table? kind An entry of the almanac's `weather`
function weather.at(region, hours)
  hours = hours or math.floor(calendar.hours())
  local forced = region:get("forced_weather")
  if forced and hours < forced.ends and places[forced.name] then
    return kinds[places[forced.name]]
  end
  local turn, steps = hours // almanac.weather_lasts, hours % almanac.weather_lasts + 1
  local from, to = outlook(region, turn - 1), outlook(region, turn)
  return kinds[math.max(from - steps, math.min(to, from + steps))]
end

---@param before table?
---@param now table?
---@return string? news
function weather.change(before, now)
  if not before or not now or before == now then return nil end
  local steps = places[now.name] - places[before.name]
  return steps == 1 and now.begins or steps == -1 and now.returns or now.about
end

---Holds a region's weather at one kind for some hours of the game.
---@param region Entity
---@param name string
---@param hours integer
function weather.force(region, name, hours)
  if not places[name] then error(("the calendar has no weather %q"):format(name), 2) end
  local news = weather.change(weather.at(region), kinds[places[name]])
  region:set("forced_weather", { name = name, ends = math.floor(calendar.hours()) + hours })
  for _, who in ipairs(news and world.list("online") or {}) do
    if who.region == region then weather.show(who, news) end
  end
end

---Tells a player something of the sky, if they can see it.
---@param who Entity
---@param news? string
function weather.show(who, news)
  if not news or not calendar.is_outdoors(who.room) then return end
  if who:query({ type = "CanSeeSky", who = who }) then who:tell(news) end
end

-- A declaration cannot say that one part of a file depends on another.
function weather.on_scripts_loaded()
  local fields = {}
  for i, kind in ipairs(kinds) do
    fields[i] = { kind.name, "number" }
  end
  local climate = { "climate", climates[1] and "choice" or "false" }
  climate.choices = climates[1] and climates
  local from = { "from", "integer", max = almanac.hours_per_day - 1 }
  world.data("calendar", {
    "table",
    fields = {
      { "climates", "map of table", fields = fields, closed = true },
      { "periods", "list of table", fields = { from } },
      { "months", "list of table", fields = { climate } },
    },
  })
end

return weather
