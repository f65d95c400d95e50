-- DG's expressions. One splits at the leftmost of its weakest operator, so chains group rightwards.
local text = require("dg_text")

local expression = {}

-- What is deeper counts as text, so that nothing a player types can spend the budget.
local MAX_DEPTH = 64

local number, is_true = text.number, text.is_true

---@param a string
---@param b string
---@return any, any
local function comparable(a, b)
  if text.is_number(a) and text.is_number(b) then return number(a), number(b) end
  return world.fold(a), world.fold(b)
end

---@param a string
---@param b string
---@return boolean
function expression.equal(a, b)
  a, b = comparable(a, b)
  return a == b
end

---@param a string
---@param b string
---@return boolean
local function less(a, b)
  a, b = comparable(a, b)
  return a < b
end

---@param a string
---@param b string
---@return integer
local function divide(a, b)
  local top, bottom = number(a), number(b)
  return bottom == 0 and 0 or (top - math.fmod(top, bottom)) // bottom --[[@as integer]]
end

---From the weakest.
---@type {[1]: string, [2]: fun(a: string, b: string): boolean|integer}[]
local OPERATORS = {
  { "||", function(a, b) return is_true(a) or is_true(b) end },
  { "&&", function(a, b) return is_true(a) and is_true(b) end },
  { "==", expression.equal },
  { "!=", function(a, b) return not expression.equal(a, b) end },
  { "<=", function(a, b) return not less(b, a) end },
  { ">=", function(a, b) return not less(a, b) end },
  { "<", less },
  { ">", function(a, b) return less(b, a) end },
  { "/=", text.contains },
  { "-", function(a, b) return number(a) - number(b) end },
  { "+", function(a, b) return number(a) + number(b) end },
  { "/", divide },
  { "*", function(a, b) return number(a) * number(b) end },
  { "!", function(_, b) return b == "" or text.is_number(b) and number(b) == 0 end },
}

local RANKS = {}
for rank, operator in ipairs(OPERATORS) do
  RANKS[operator[1]] = rank
end

---Where the bracket or quote that opens at `start` closes, or else the end.
---@param source string
---@param start integer
---@return integer
local function closing(source, start)
  if source:sub(start, start) == '"' then return source:find('"', start + 1, true) or #source end
  local depth, at = 0, start ---@type integer, integer?
  while at do
    local mark = source:sub(at, at)
    if mark == '"' then
      at = closing(source, at)
    else
      depth = depth + (mark == "(" and 1 or -1)
    end
    if depth == 0 then return at end
    at = source:find('[()"]', at + 1)
  end
  return #source
end

---@alias DgTree string|{[1]: function, [2]: DgTree, [3]: DgTree}

---@param source string
---@param depth? integer
---@return DgTree
function expression.parse(source, depth)
  source, depth = source:match("^%s*(.*)"), (depth or 0) + 1
  if depth > MAX_DEPTH then return source end
  local weakest, place ---@type integer?, integer
  local at = source:find('[-+*/!<>=&|("]')
  while at do
    local mark = source:sub(at, at)
    if mark == "(" or mark == '"' then
      at = closing(source, at)
    else
      local rank = RANKS[source:sub(at, at + 1)] or RANKS[mark]
      if rank and (not weakest or rank < weakest) then weakest, place = rank, at end
    end
    at = source:find('[-+*/!<>=&|("]', at + 1)
  end
  if weakest then
    local operator = OPERATORS[weakest]
    local left, right = source:sub(1, place - 1), source:sub(place + #operator[1])
    return { operator[2], expression.parse(left, depth), expression.parse(right, depth) }
  end
  if source:sub(1, 1) ~= "(" then return source end
  return expression.parse(source:sub(2, closing(source, 1) - 1), depth)
end

---Both sides of every operator are worked out, whatever the first gives.
---@param tree DgTree
---@param substitute fun(run: DgRun, source: string): string
---@param run DgRun
---@return string
function expression.evaluate(tree, substitute, run)
  if type(tree) == "string" then return substitute(run, tree) end
  local left = text.trim(expression.evaluate(tree[2], substitute, run))
  return text.of(tree[1](left, text.trim(expression.evaluate(tree[3], substitute, run))))
end

return expression
