local lists = require("lists")
local parts = require("window_parts")
local quests = require("quests")

local say = parts.words("quests_window")

---@param who Entity
---@param key string
---@param state table
---@return table
local function abandoning(who, key, state)
  if state.abandoning ~= key then
    local button = ui.button(say("abandon"), { name = "abandoning", value = key })
    return ui.row({ align = "right", button })
  end
  return ui.row({
    align = "right",
    ui.button(say("confirm"), {
      key = "confirm",
      name = "abandoning",
      on_click = function() return quests.abandon(who, key) end,
    }),
    ui.button(say("keep"), { key = "keep", name = "abandoning" }),
  })
end

---@param entry LogEntry
---@return table
local function story(entry)
  local steps = {}
  for i, step in ipairs(entry.steps) do
    local form = step.is_done and "step_done" or step.count > 1 and "step_counted" or "step"
    local line = say(form, { text = step.text, done = step.done, count = step.count })
    steps[i] = ui.text(line, { tone = step.is_done and "dim" })
  end
  return { ui.text(entry.name, { tone = "heading" }), entry.description, steps }
end

return {
  menu = say("title"),

  ---@param who Entity
  ---@param state table
  draw = function(who, _, state)
    local log = quests.log(who)
    local active = lists.filter(log, function(entry) return entry.state == "active" end)
    local done = lists.filter(log, function(entry) return entry.state ~= "active" end)
    return ui.window(say("title"), {
      ui.tabs({
        ui.tab(say("active"), {
          parts.listing(active, state, "active", function(entry)
            return ui.panel({ key = entry.key, story(entry), abandoning(who, entry.key, state) })
          end, say("none")),
        }),
        ui.tab(say("done"), {
          parts.listing(done, state, "done", function(entry)
            return ui.text(say("step_done", { text = entry.name }), { key = entry.key })
          end, say("none_done")),
        }),
      }),
    })
  end,
}
