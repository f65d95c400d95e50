local abilities = require("abilities")
local parts = require("window_parts")

local say = parts.words("ability.window")

return {
  menu = say("title"),

  ---@param who Entity
  ---@param state table
  draw = function(who, _, state)
    local function row(ability)
      local key, is_aimed = ability.key, ability.target ~= "self"
      return ui.row({
        key = key,
        ui.label(world.capitalise(ability.name), { grow = true, tooltip = ability.about }),
        ui.label(ability.remaining > 0 and say("cooling") or ability.cost, { tone = "dim" }),
        ui.button(say("use"), {
          disabled = not ability.is_ready,
          on_click = function()
            return abilities.use(who, key, is_aimed and state.target or nil)
          end,
        }),
      })
    end
    local usable = abilities.usable(who)
    return ui.window(say("title"), {
      parts.listing(usable, state, "part", row, world.message("ability.list.none")),
      #usable > 0 and ui.entry(say("target"), { name = "target", limit = 60 }),
    })
  end,
}
