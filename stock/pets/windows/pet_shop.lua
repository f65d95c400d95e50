local money = require("money")
local parts = require("window_parts")
local pet_shops = require("pet_shops")

local say = parts.words("pet_window")

---@param who Entity
---@param state table
return function(who, _, state)
  local held, templates, sellers = money.held(who), pet_shops.on_sale(who)
  if not templates[1] then return nil end
  local function row(template)
    local price = pet_shops.quote(who, sellers[template], template)
    return ui.row({
      key = template,
      ui.text(template.name),
      ui.label(money.text(price), { tone = price > held and "bad" or "gold" }),
      ui.button(world.message("shop_window.buy"), {
        about = price,
        on_click = function()
          return pet_shops.buy(who, template, (state.nickname or ""):match("^%s*(.*%S)"))
        end,
      }),
    })
  end
  return ui.window(say("title"), {
    parts.listing(templates, state, "part", row, ""),
    ui.entry(say("nickname"), { name = "nickname", limit = 20 }),
    ui.text(world.message("window.purse", { money = money.text(held) }), { tone = "gold" }),
  })
end
