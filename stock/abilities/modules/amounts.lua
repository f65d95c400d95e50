-- Numbers in an ability that grow with the level or a stat of its user.
local scores = require("scores")

local amounts = {}

---@alias Amount string|number|table

local FIELDS = {
  { "base", "dice", "A number or a roll", default = 0 },
  { "per_level", "number", "Added for each level", default = 0 },
  { "stat", "text", "A stat whose points above its `base` count" },
  { "per_point", "number", "Added for each of those points", default = 1 },
  { "min", "number", "The least that it can be" },
  { "max", "number", "The most that it can be" },
}

---The declaration of a field that holds an amount.
---@param name string
---@param meaning? string
---@param plain? string The type of its short form, if not dice
---@return table
function amounts.field(name, meaning, plain)
  return { name, (plain or "dice") .. " or table", meaning, closed = true, fields = FIELDS }
end

---The declaration of a field that holds an amount for each pool.
---@param name string
---@param meaning string
---@param plain? string
---@return table
function amounts.pools(name, meaning, plain)
  local fields = {}
  for i, pool in ipairs({ "hp", "mp", "mv" }) do
    fields[i] = amounts.field(pool, nil, plain)
  end
  return { name, "table", meaning, closed = true, fields = fields }
end

---@param dice string|number
---@return number
local function roll(dice)
  return type(dice) == "number" and dice or world.roll(dice --[[@as string]])
end

---@param amount Amount
---@param who Entity
---@param level number
---@return number
function amounts.exact(amount, who, level)
  if type(amount) ~= "table" then return roll(amount) end
  local sum = roll(amount.base or 0) + (amount.per_level or 0) * level
  if amount.stat then sum = sum + (amount.per_point or 1) * scores.bonus(who, amount.stat) end
  return math.max(amount.min or -math.huge, math.min(amount.max or math.huge, sum))
end

---@param amount Amount
---@param who Entity
---@param level number
---@return integer
function amounts.roll(amount, who, level)
  return math.floor(amounts.exact(amount, who, level))
end

return amounts
