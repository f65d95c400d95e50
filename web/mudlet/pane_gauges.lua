-- Who the player is, their pools, and their opponent's health.
---@diagnostic disable: undefined-global, lowercase-global
local POOLS = {
  { key = "hp", label = "Health", colour = "#a33b3b" },
  { key = "mp", label = "Mana", colour = "#3b5fa3" },
  { key = "mv", label = "Moves", colour = "#3b7d4a" },
  { key = "xp", label = "Exp.", colour = "#7d6a2b" },
}
local ROW = mudlark.ROW

local pane = mudlark.panes.gauges

---@param name string
---@return table
local function row(name)
  return { name = "mudlark." .. name, x = 0, y = 0, width = "100%", height = ROW }
end

local function new_gauge(name, colour)
  local gauge = Geyser.Gauge:new(row(name), pane)
  gauge.front:setStyleSheet("background-color: " .. colour)
  gauge.back:setStyleSheet("background-color: #1c2529")
  return gauge
end

local heading = Geyser.Label:new(row("heading"), pane)
heading:setStyleSheet("background-color: black")
local gauges = { opponent = new_gauge("opponent", "#8a4b12") }
for _, pool in ipairs(POOLS) do gauges[pool.key] = new_gauge(pool.key, pool.colour) end

---@param gauge table
---@param now? number
---@param most? number
---@param text string A format for those two
---@return boolean is_shown
local function fill(gauge, now, most, text)
  if not (now and most and most > 0) then
    gauge:hide()
    return false
  end
  gauge:setValue(math.max(0, math.min(now, most)), most)
  gauge.text:echo(mudlark.escape(text:format(now, most)), "white", "c")
  gauge:show()
  return true
end

local function draw()
  local character = gmcp.Char or {}
  local status, vitals = character.Status or {}, character.Vitals or {}
  local opponent = character.Opponent or {}
  local title = { character.Name and character.Name.name or "" }
  title[#title + 1] = status.level and "level " .. tostring(status.level)
  title[#title + 1] = status.class and tostring(status.class)
  heading:echo(mudlark.escape(table.concat(title, ", ")), "white", "c")

  local shown = {}
  for _, pool in ipairs(POOLS) do
    local gauge, text = gauges[pool.key], pool.label .. " %d/%d"
    if fill(gauge, vitals[pool.key], vitals["max" .. pool.key], text) then
      shown[#shown + 1] = gauge
    end
  end
  local across = #shown > 2 and 2 or 1
  for i, gauge in ipairs(shown) do
    gauge:move((i - 1) % across * 50 .. "%", math.ceil(i / across) * ROW)
    gauge:resize(100 / across .. "%", ROW)
  end
  gauges.opponent:move(0, (math.ceil(#shown / across) + 1) * ROW)
  fill(gauges.opponent, opponent.health, 100, (opponent.name or ""):gsub("%%", "%%%%") .. " %d%%")
end

draw()
mudlark.on("gmcp.Char", draw)
mudlark.on_reset(draw)
