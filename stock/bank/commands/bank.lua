local bank = require("bank")
local money = require("money")
local text = require("text")

---"20", "20 coins" or "all"
---@param who Entity
---@param words string
---@param all integer
---@return integer?
local function amount_of(who, words, all)
  local count, name = world.fold(words):match("^(%w+)[%s.]*(.*)$")
  if not count or name ~= "" and not who:match(name, { money.currency() })[1] then return nil end
  if count == "all" then return all end
  local amount = count:find("^%d+$") and (math.tointeger(tonumber(count)) or math.maxinteger)
  return amount and amount > 0 and amount or nil
end

---@param act fun(who: Entity, amount: integer): boolean, string?
---@param all fun(who: Entity): integer
---@return fun(who: Entity, words: string, call: Call): boolean, string?
local function with_amount(act, all)
  return function(who, _, call)
    local amount = amount_of(who, call[1], all(who))
    if not amount then return text.refuse("bank.how_much") end
    return act(who, amount)
  end
end

---"5 coins to Bob", "5 Bob" or "Bob 5"
---@param who Entity
---@param words string
---@return boolean, string?
local function transfer(who, words)
  local all = bank.spendable(who)
  local sum, name = words:match("^(.-)%s+(%S+)$")
  local amount = sum and amount_of(who, (sum:gsub("%s+[Tt][Oo]$", "")), all)
  if sum and not amount then
    name, sum = words:match("^(%S+)%s+(.*)$")
    amount = amount_of(who, sum, all)
  end
  if not amount then return text.refuse("bank.how_to_pay") end
  return bank.transfer(who, amount, name)
end

---@param who Entity
---@param wants_statement boolean
---@return boolean?, string?
local function show(who, wants_statement)
  local deed, reason = bank.approach(who)
  if not deed then return false, reason end
  text.tell(who, "bank.balance", { money = money.text(bank.balance(who)) })
  for _, line in ipairs(wants_statement and bank.statement(who) or {}) do
    who:tell("  " .. line)
  end
end

---@param who Entity
---@return any?, string?
local function visit(who)
  local deed, reason = bank.approach(who)
  if not deed and who:exit("bank") then return "pass" end
  if not deed then return false, reason end
  if who:has_screen() then return who:open_window("bank") end
  return show(who, true)
end

---@type Command[]
return {
  { name = "bank", syntax = "", run = visit },
  { name = "balance", syntax = "", run = function(who) return show(who, false) end },
  {
    name = "deposit",
    syntax = "AMOUNT",
    example = "deposit all",
    run = with_amount(function(who, amount) return bank.deposit(who, amount) end, money.held),
  },
  {
    name = "withdraw",
    syntax = "AMOUNT",
    example = "withdraw 20",
    run = with_amount(function(who, amount) return bank.withdraw(who, amount) end, bank.spendable),
  },
  {
    name = "transfer",
    syntax = "PAYMENT",
    usage = "transfer AMOUNT to NAME",
    example = "transfer 20 to Bob",
    run = transfer,
  },
}
