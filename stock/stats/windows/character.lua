local effects = require("effects")
local experience = require("experience")
local lists = require("lists")
local money = require("money")
local parts = require("window_parts")
local stats = require("stats")
local vitals = require("vitals")

local say = parts.words("character_window")

local COLOURS = { hp = "red", mp = "blue", mv = "green" }

---@param name string
---@param value string|number
---@return table
local function figure(name, value)
  return ui.row({
    key = name,
    ui.label(name, { grow = true, tone = "dim" }),
    ui.label(value, { align = "right" }),
  })
end

---@param who Entity
---@return table
local function gauges(who)
  local bars = {}
  for i, pool in ipairs(vitals.pools) do
    local now, most = who:get(pool), who:get("max_" .. pool)
    bars[i] = type(now) == "number"
      and type(most) == "number"
      and ui.gauge(say(pool), { key = pool, value = now, max = most, colour = COLOURS[pool] })
  end
  local xp, needed = who:get("xp", 0), experience.needed(who:effective("level"), who)
  return { bars, ui.gauge(say("xp"), { value = xp, max = needed, colour = "yellow" }) }
end

---@param heading string
---@param rows table[]
---@return table|false
local function section(heading, rows)
  return rows[1] ~= nil
    and ui.column({ key = heading, ui.label(heading, { tone = "heading" }), ui.list(rows) })
end

return {
  menu = say("title"),

  ---@param who Entity
  draw = function(who)
    local skills, levels, states = {}, who:get("skills", {}), {}
    for i, name in ipairs(lists.keys(levels)) do
      skills[i] = figure(name, tostring(levels[name]))
    end
    for i, effect in ipairs(effects.active(who)) do
      states[i] = ui.label(effect.name, { key = effect.key })
    end
    local sheet = {}
    for i, line in ipairs(stats.sheet(who)) do
      sheet[i] = figure(world.capitalise(line.name), line.value)
    end
    local power, coins = stats.get(who, "power"), money.held(who)
    return ui.window(say("title"), {
      ui.row({
        ui.label(who.name, { grow = true, tone = "heading" }),
        ui.label(say("level", { level = who:effective("level") }), { align = "right" }),
      }),
      gauges(who),
      ui.panel({
        figure(say("damage"), stats.damage(who) .. (power ~= 0 and ("%+g"):format(power) or "")),
        figure(say("accuracy"), stats.get(who, "accuracy")),
        figure(say("armour"), stats.get(who, "armour")),
        coins > 0 and figure(say("money"), money.text(coins)),
      }),
      sheet[1] ~= nil and ui.panel(sheet),
      section(say("skills"), skills),
      section(say("effects"), states),
    })
  end,
}
