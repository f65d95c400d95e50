-- Who the player is, their pools, and their opponent's health.
---@diagnostic disable: undefined-global, lowercase-global
local POOLS = {
  { key = "hp", label = "Health", colour = "#a33b3b" },
  { key = "mp", label = "Mana", colour = "#3b5fa3" },
  { key = "mv", label = "Moves", colour = "#3b7d4a" },
  { key = "xp", label = "Experience", colour = "#7d6a2b" },
}
local ROW = 100 / (#POOLS + 2)

local pane = mudlark.pane("gauges", 45, 20)

local function row(name, place)
  local box = { name = "mudlark." .. name, x = 0, y = place * ROW .. "%", width = "100%" }
  box.height = ROW .. "%"
  return box
end

local function new_gauge(name, colour)
  local gauge = Geyser.Gauge:new(row(name, 0), pane)
  gauge.front:setStyleSheet("background-color: " .. colour)
  gauge.back:setStyleSheet("background-color: #1c2529")
  return gauge
end

local heading = Geyser.Label:new(row("heading", 0), pane)
heading:setStyleSheet("background-color: black")
local gauges = { opponent = new_gauge("opponent", "#8a4b12") }
for _, pool in ipairs(POOLS) do gauges[pool.key] = new_gauge(pool.key, pool.colour) end

local function draw()
  local character = gmcp.Char or {}
  local status, vitals = character.Status or {}, character.Vitals or {}
  local opponent = character.Opponent or {}
  local title = { character.Name and character.Name.name or "" }
  title[#title + 1] = status.level and "level " .. tostring(status.level)
  title[#title + 1] = status.class and tostring(status.class)
  heading:echo(mudlark.escape(table.concat(title, ", ")), "white", "c")

  local place = 0
  local function fill(gauge, now, most, text)
    if not (now and most and most > 0) then return gauge:hide() end
    place = place + 1
    gauge:move(0, place * ROW .. "%")
    gauge:setValue(math.max(0, math.min(now, most)), most)
    gauge.text:echo(mudlark.escape(text:format(now, most)), "white", "c")
    gauge:show()
  end
  for _, pool in ipairs(POOLS) do
    fill(gauges[pool.key], vitals[pool.key], vitals["max" .. pool.key], pool.label .. " %d/%d")
  end
  fill(gauges.opponent, opponent.health, 100, (opponent.name or ""):gsub("%%", "%%%%") .. " %d%%")
end

draw()
mudlark.on("gmcp.Char", draw)
