-- Money that is kept safe. All bankers share one set of books.
local Deed = require("deed")
local burden = require("burden")
local contact = require("contact")
local money = require("money")
local providers = require("providers")
local text = require("text")

local bank = {}

local MAX_BALANCE = 1000000000000000
local STATEMENT_LINES = 10

bank.declares = {
  character = {
    { "bank_balance", "integer", "What it has in the bank", default = 0, min = 0 },
  },
  world = {
    {
      "bank_limit",
      "integer",
      "The most that one character may have in the bank",
      default = 1000000000000,
      min = 0,
      max = MAX_BALANCE,
    },
    {
      "bank_fee",
      "number",
      "What the bank charges on top of a withdrawal or a transfer, in per cent, rounded up",
      default = 0,
      min = 0,
      max = 100,
    },
    { "bank_transfers", "boolean", "Whether players may pay each other", default = true },
  },
}

---@param who Entity
---@return integer
function bank.balance(who)
  return who:effective("bank_balance")
end

---@param amount integer
---@return integer
function bank.fee(amount)
  return math.ceil(amount * world.effective("bank_fee") / 100)
end

---The most that the balance covers, with its fee.
---@param who Entity
---@return integer
function bank.spendable(who)
  local balance = bank.balance(who)
  local amount = math.floor(balance / (1 + world.effective("bank_fee") / 100)) + 1
  while amount > 0 and amount + bank.fee(amount) > balance do
    amount = amount - 1
  end
  return amount
end

---Changes a balance, and notes it in the statement. It asks nobody.
---@param who Entity
---@param change integer
---@param purpose string
function bank.enter(who, change, purpose)
  if bank.balance(who) + change < 0 then world.refuse(world.message("bank.overdrawn")) end
  who:set("bank_balance", bank.balance(who) + change)
  local entries = who:get("bank_statement", {})
  table.insert(entries, 1, { at = world.real_time(), change = change, purpose = purpose })
  entries[STATEMENT_LINES + 1] = nil
  who:set("bank_statement", entries)
end

---The newest first.
---@param who Entity
---@return string[]
function bank.statement(who)
  local lines = {}
  for i, entry in ipairs(who:get("bank_statement", {})) do
    lines[i] = world.message("bank.entry", {
      day = world.date(entry.at):match("%S+"),
      change = ("%+d"):format(entry.change),
      purpose = entry.purpose,
    })
  end
  return lines
end

---@param who Entity
---@param fields? table What the deal is
---@return Deed? deed
---@return string? reason
function bank.approach(who, fields)
  local banker = providers.near(who, "banker")[1]
  if not banker then return nil, world.message("bank.none") end
  fields = fields or { kind = "balance" }
  fields.who, fields.banker = who, banker
  local deed = Deed.new(fields, banker ~= who.room and banker or nil, who)
  local allowed, reason = deed:ask({ type = "CanBank" })
  return allowed and deed or nil, reason
end

---@param who Entity
---@param amount integer
---@return boolean
local function has_room(who, amount)
  return amount <= world.effective("bank_limit") - bank.balance(who)
end

---@param who Entity
---@param amount integer
---@return boolean, string?
local function check_funds(who, amount)
  if amount < 1 or amount > bank.balance(who) then return text.refuse("bank.overdrawn") end
  if amount <= bank.spendable(who) then return true end
  return text.refuse("bank.no_fee", { fee = money.text(bank.fee(amount)) })
end

---@param who Entity
---@param amount integer
---@param purpose string
local function debit(who, amount, purpose)
  local fee = bank.fee(amount)
  bank.enter(who, -amount, purpose)
  if fee == 0 then return end
  bank.enter(who, -fee, world.message("bank.for_fee"))
  text.tell(who, "bank.charged", { fee = money.text(fee) })
end

---@param who Entity
---@param amount integer
---@return boolean, string?
function bank.deposit(who, amount)
  local deed, reason = bank.approach(who, { kind = "deposit", amount = amount })
  if not deed then return false, reason end
  if amount < 1 or money.held(who) < amount then return text.refuse("bank.too_few") end
  if not has_room(who, amount) then return text.refuse("bank.full") end
  money.spend(who, amount)
  bank.enter(who, amount, world.message("bank.for_deposit"))
  text.narrate(who, "bank.deposit", { money = money.text(amount) })
  return deed:send({ type = "Bank" })
end

---@param who Entity
---@param amount integer
---@return boolean, string?
function bank.withdraw(who, amount)
  local deed, reason = bank.approach(who, { kind = "withdrawal", amount = amount })
  if not deed then return false, reason end
  local coin = money.currency()
  local allowed, why = check_funds(who, amount)
  if allowed then
    allowed, why = burden.check(who, coin, amount)
  end
  if not allowed then return false, why end
  text.narrate(who, "bank.withdraw", { money = money.text(amount) })
  debit(who, amount, world.message("bank.for_withdrawal"))
  world.raise({ type = "SpawnItem", template = coin, quantity = amount, who = who })
  return deed:send({ type = "Bank" })
end

---@param who Entity
---@param amount integer
---@param name string A player's, who may be offline
---@return boolean, string?
function bank.transfer(who, amount, name)
  if not world.effective("bank_transfers") then return text.refuse("bank.no_transfers") end
  local payee = world.find("player", name)
  if not payee then return text.refuse("mail.unknown", { name = name }) end
  if payee == who then return text.refuse("bank.self") end
  local deed, reason = bank.approach(who, { kind = "transfer", amount = amount, payee = payee })
  if not deed then return false, reason end
  local allowed, why = contact.allows(who, payee, "deed")
  if allowed then
    allowed, why = check_funds(who, amount)
  end
  if not allowed then return false, why end
  if not has_room(payee, amount) then return text.refuse("bank.full") end
  local sum = money.text(amount)
  text.tell(who, "bank.paid", { money = sum, name = payee.name })
  debit(who, amount, world.message("bank.for_payee", { name = payee.name }))
  bank.enter(payee, amount, world.message("bank.for_payer", { name = who.name }))
  text.tell(payee, "bank.received", { money = sum, name = who.name })
  return deed:send({ type = "Bank" })
end

return bank
