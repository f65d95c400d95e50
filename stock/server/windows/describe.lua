-- The browser's editor for `describe` and `Entity:edit`.
-- An entry is one short line, so a text is cut into boxes.
local parts = require("window_parts")

local say = parts.words("describe_window")

local BOX_BYTES = 72
local MOST_BOXES = 200

---@class Box
---@field id string The name of its entry in the state
---@field glue string What comes between it and the next

---@param state table
---@param position integer
---@param text string
---@param glue? string
local function insert_box(state, position, text, glue)
  state.made = (state.made or 0) + 1
  local id = "box" .. state.made
  state[id] = text
  table.insert(state.boxes, position, { id = id, glue = glue or " " })
end

---@param text string
---@return table state With `boxes`, and each one's text
local function cut(text)
  local state = { boxes = {} }
  local function add(piece, glue) insert_box(state, #state.boxes + 1, piece, glue) end
  for line in (text .. "\n"):gmatch("(.-)\n") do
    while #line > BOX_BYTES do
      local words = line:sub(1, BOX_BYTES + 1):match("^(.*%S) ")
      local piece = words or line:sub(1, utf8.offset(line, 0, BOX_BYTES + 1) - 1)
      add(piece, words and " " or "")
      line = line:sub(#piece + (words and 2 or 1))
    end
    if line ~= "" then add(line) end
    add("")
  end
  add("")
  return state
end

---@param boxes Box[]
---@param state table
---@return string
local function join(boxes, state)
  local pieces, glue = {}, ""
  for i, box in ipairs(boxes) do
    local text = state[box.id] or ""
    pieces[i] = text == "" and "\n" or glue .. text
    glue = text == "" and "" or box.glue
  end
  return table.concat(pieces)
end

return {
  ---@param who Entity
  ---@param state table
  draw = function(who, _, state)
    if not state.text then return ui.text(say("nothing")) end
    -- Drawing may not change the state, so the boxes are kept in it from the first change to them.
    local first = cut(state.text)
    local boxes = state.boxes or first.boxes
    local function rearrange(change)
      state.boxes, state.made = boxes, state.made or first.made
      change()
    end

    local rows, texts = {}, {}
    for i, box in ipairs(boxes) do
      texts[box.id] = state[box.id] or first[box.id]
      rows[i] = ui.row({
        key = box.id,
        ui.entry({
          name = box.id,
          tooltip = say("box", { number = i }),
          value = first[box.id],
          grow = 1,
        }),
        ui.button(say("add"), {
          tooltip = say("add_tip"),
          disabled = #boxes >= MOST_BOXES,
          on_click = function()
            rearrange(function() insert_box(state, i + 1, "") end)
          end,
        }),
        ui.button(say("remove"), {
          tooltip = say("remove_tip"),
          disabled = #boxes == 1,
          on_click = function()
            rearrange(function() table.remove(state.boxes, i) end)
          end,
        }),
      })
    end

    local function save()
      local action = { type = "SaveDescription", content = join(boxes, state) }
      world.raise({ type = "Do", entity = who, action = action })
    end
    local title = state.plain and state.name or say("title", { name = state.name })
    local preview = join(boxes, texts):sub(1, 8000):match("^(.-)\n*$")
    return ui.window(title, {
      width = 620,
      ui.label(say("hint"), { tone = "dim" }),
      ui.list(rows),
      ui.panel({ ui.text(state.plain and preview or world.markup(preview)) }),
      ui.row({
        align = "right",
        ui.button(say("preview"), function() end),
        ui.button(say("cancel"), function() who:close_window("describe") end),
        ui.button(say("save"), { primary = true, on_click = save }),
      }),
    })
  end,
}
