local bank = require("bank")
local money = require("money")
local parts = require("window_parts")
local providers = require("providers")
local text = require("text")

local say = parts.words("bank_window")

---@param who Entity
---@param state table
return function(who, _, state)
  if not providers.near(who, "banker")[1] then return nil end
  local function button(label, act, all)
    return ui.button(say(label), function()
      local amount, reason = parts.quantity(state.amount, all and all(who) or 0)
      if not amount then return false, reason end
      if amount == 0 and not all then return text.refuse("bank.how_much") end
      local is_done, why = act(who, amount, (state.payee or ""):match("%S+") or "")
      if is_done then state.amount = nil end
      return is_done, why
    end)
  end
  local statement = bank.statement(who)
  return ui.window(say("title"), {
    ui.text(world.message("bank.balance", { money = money.text(bank.balance(who)) }), {
      tone = "gold",
    }),
    ui.text(world.message("window.purse", { money = money.text(money.held(who)) })),
    ui.entry(say("amount"), { name = "amount", limit = 15 }),
    ui.row({
      button("deposit", bank.deposit, money.held),
      button("withdraw", bank.withdraw, bank.spendable),
    }),
    world.effective("bank_transfers") and ui.row({
      ui.entry(say("payee"), { name = "payee", limit = 100, grow = true }),
      button("transfer", bank.transfer),
    }),
    statement[1] and { ui.rule(), ui.list({ statement, height = 150 }) },
  })
end
