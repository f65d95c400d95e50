local book = require("ability_book")
local lists = require("lists")
local money = require("money")
local parts = require("window_parts")
local training = require("training")

local say = parts.words("practice.window")

---@param who Entity
---@param trainer Entity?
---@param state table
return function(who, trainer, state)
  if not trainer or not trainer:has_logic("trainer") then return nil end
  local keys = lists.filter(book.keys, function(key)
    return training.is_open(who, key) and training.teaches(trainer, who, key)
  end)
  local fee = trainer:effective("fee")
  local function row(key)
    return ui.row({
      key = key,
      ui.gauge(world.capitalise(book.name(key)), { value = training.skill(who, key), grow = true }),
      ui.button(say("practise"), {
        disabled = not training.check(who, trainer, key),
        about = fee,
        on_click = function()
          return training.practise(who, trainer, key)
        end,
      }),
    })
  end
  return ui.window(say("title"), {
    parts.listing(keys, state, "part", row, say("nothing")),
    world.message("practice.left", { count = who:effective("practices") }),
    fee > 0 and world.message("practice.fee", { fee = money.text(fee) }),
  })
end
