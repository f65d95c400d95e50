local crafting = require("crafting")
local parts = require("window_parts")
local recipes = require("recipes")

local say = parts.words("recipes_window")

---@param who Entity
---@param state table
---@return table
local function draw(who, _, state)
  local is_busy = who:has_logic("at_work")
  local function row(key)
    local is_ready, lack = crafting.check(who, key)
    return ui.column({
      key = key,
      ui.row({
        ui.text(world.capitalise(recipes.name(key)), { tone = "heading" }),
        ui.button(say("make"), {
          disabled = is_busy or not is_ready,
          on_click = function()
            local count, reason = parts.quantity(state.quantity, 1)
            if not count then return false, reason end
            state.quantity = nil
            return crafting.craft(who, key, count)
          end,
        }),
      }),
      ui.text(recipes.describe(key)),
      lack and ui.text(lack, { tone = "dim" }) or false,
    })
  end
  return ui.window(say("title"), {
    parts.listing(recipes.known(who), state, "part", row, world.message("recipes.none")),
    ui.row({
      parts.quantity_entry(),
      is_busy and ui.button(say("stop"), function() crafting.stop(who) end),
    }),
  })
end

return { menu = say("title"), draw = draw }
