-- DG's values are all text. These read them as words, numbers and references.
local text = {}

local NOT_PERCENT, NOT_BRACE = "\u{E025}", "\u{E07D}"
local MAX_TYPED = 512
local KINDS = { "character", "item", "room" }

---The number that it starts with, or 0.
---@param value string
---@return integer
function text.number(value)
  return math.tointeger(tonumber(value:match("^%s*([+-]?%d+)")) or 0) or 0
end

---@param value string
---@return boolean
function text.is_number(value)
  return value:find("^[+-]?%d+$") ~= nil
end

---@param value string
---@return boolean
function text.is_true(value)
  return value:find("^%s*[^%s0]") ~= nil
end

---@param value string
---@return string
function text.trim(value)
  return value:match("^%s*(.*%S)") or ""
end

text.words = require("text").words

---@param value string
---@param place string Counted from 1
---@return string?
function text.letter(value, place)
  local start = text.number(place) > 0 and utf8.offset(value, text.number(place))
  return start and value:match("^" .. utf8.charpattern, start) or nil
end

---The first word in lower case, and the rest.
---@param line string
---@return string, string
function text.split(line)
  local word, rest = line:match("^%s*(%S*)%s*(.*)")
  return word:lower(), rest
end

---@param word string
---@param whole string
---@return boolean
function text.abbreviates(word, whole)
  return word ~= "" and whole:sub(1, #word) == word
end

---@param whole string
---@param part string
---@return boolean
function text.contains(whole, part)
  return part ~= "" and world.fold(whole):find(world.fold(part), 1, true) ~= nil
end

---Any Lua value as DG has it: an entity is a reference, a boolean 1 or 0, and nil is empty.
---@param value any
---@return string
function text.of(value)
  local kind = type(value)
  if kind == "string" then return value end
  if kind == "number" then return ("%d"):format(value // 1) end
  if kind == "boolean" then return value and "1" or "0" end
  return value and value.exists and "}" .. value.id or ""
end

---@param id integer
---@return Entity?
function text.entity(id)
  for _, kind in ipairs(KINDS) do
    local found = world.find(kind, id)
    if found and (kind ~= "character" or found.room) then return found end
  end
end

---@param value string
---@param most integer Bytes
---@return string
function text.cut(value, most)
  return #value > most and value:sub(1, utf8.offset(value, 0, most + 1) - 1) or value
end

---What a player typed, made unable to name a variable or an entity when `eval` reads it again.
---@param typed string
---@return string
function text.disarm(typed)
  return (text.cut(typed, MAX_TYPED):gsub("[%%}]", { ["%"] = NOT_PERCENT, ["}"] = NOT_BRACE }))
end

---@param value string
---@return string
function text.as_typed(value)
  if not value:find("\xEE", 1, true) then return value end
  return (value:gsub(NOT_PERCENT, "%%"):gsub(NOT_BRACE, "}"))
end

return text
