-- The browser's editor for `describe` and `Entity:edit`.
local parts = require("window_parts")

local say = parts.words("describe_window")

local PREVIEW_BYTES = 8000

return {
  ---@param who Entity
  ---@param state table
  draw = function(who, _, state)
    if not state.text then return ui.text(say("nothing")) end
    local function save()
      local action = { type = "SaveDescription", content = state.written }
      world.raise({ type = "Do", entity = who, action = action })
    end
    local title = state.plain and state.name or say("title", { name = state.name })
    local preview = state.previews and world.markup(state.written:sub(1, PREVIEW_BYTES))
    return ui.window(title, {
      width = 620,
      ui.textarea(say("text"), { name = "written", value = state.text, height = 200 }),
      ui.row({
        align = "right",
        not state.plain and ui.button(say("preview"), function() state.previews = true end),
        ui.button(say("cancel"), function() who:close_window("describe") end),
        ui.button(say("save"), { primary = true, on_click = save }),
      }),
      preview and ui.list({ height = 160, ui.panel({ ui.text(preview) }) }),
    })
  end,
}
