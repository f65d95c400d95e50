-- A shop may buy only some items of a type: "weapon sword | (long & ^magic)".
local lists = require("lists")
local rules = require("dg_rules")
local text = require("text")

local words = {}

local SIGNS = { ["+"] = "|", ["*"] = "&", ["'"] = "^", ["["] = "(", ["]"] = ")" }

---@param item Entity
---@param word string
---@return boolean
local function answers_to(item, word)
  local names = world.fold(" " .. item.name .. " " .. table.concat(item.keywords, " ") .. " ")
  return rules.has_flag(item, word) or names:find(" " .. word .. " ", 1, true) ~= nil
end

---@param expression string
---@param item Entity
---@return boolean
local function holds(expression, item)
  local spaced = expression:gsub("[+*'%[%]]", SIGNS):gsub("[|&^()]", " %0 ")
  local tokens, at = text.words(spaced), 1
  ---@param sign string
  local function take(sign)
    if tokens[at] ~= sign then return false end
    at = at + 1
    return true
  end
  local either
  local function term()
    if take("^") then return not term() end
    if take("(") then
      local value = either()
      take(")")
      return value
    end
    at = at + 1
    return answers_to(item, tokens[at - 1] or "")
  end
  local function both()
    local value = term()
    while take("&") do
      value = term() and value
    end
    return value
  end
  function either()
    local value = both()
    while take("|") do
      value = both() or value
    end
    return value
  end
  return either()
end

---@param conditions string[] Each is a type, and then an expression
---@param item Entity
---@return boolean
function words.allow(conditions, item)
  local is_limited = false
  for _, condition in ipairs(conditions) do
    local kind, expression = world.fold(condition):match("^([%w_]+)%s*([^;]*)")
    if kind and lists.has(lists.of(item:get("kind")), kind) then
      if holds(expression, item) then return true end
      is_limited = true
    end
  end
  return not is_limited
end

return words
