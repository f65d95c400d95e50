-- Numbers in an ability that grow with the level or a stat of its user.
local scores = require("scores")

local amounts = {}

---@alias Amount string|number|table

---The declaration of a field that holds an amount.
---@param name string
---@param meaning? string
---@param plain? string The type of its short form, if it may not be a roll
---@return table
function amounts.field(name, meaning, plain)
  local fields = {
    { "base", plain and "number" or "dice" },
    { "per_level", "number" },
    { "stat", "text" },
    { "per_point", "number" },
    { "min", "number" },
    { "max", "number" },
  }
  return { name, (plain or "dice") .. " or table", meaning, closed = true, fields = fields }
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
