local lists = require("lists")
local roles = require("roles")
local text = require("text")

local MAX_ALIASES = 50
local MAX_WORD = 40
local MAX_LINE = 400
local MAX_PARTS = 10

---@param who Entity
---@param word string
---@param line string?
local function store(who, word, line)
  who:set({ "aliases", word }, line)
  roles.set(who, "aliases", next(who:get("aliases", {})))
end

---@param who Entity
---@param word string
---@param line string
---@return boolean?, string?
local function define(who, word, line)
  if word == "alias" or word == "unalias" then return text.refuse("alias.reserved") end
  local _, breaks = line:gsub(";", "")
  local _, arguments = line:gsub("%$%*", "")
  if #word > MAX_WORD or #line > MAX_LINE or breaks >= MAX_PARTS or arguments > MAX_PARTS then
    return text.refuse("alias.too_long", { count = MAX_PARTS, size = MAX_LINE })
  end
  local all = who:get("aliases", {})
  if not all[word] and #lists.keys(all) >= MAX_ALIASES then
    return text.refuse("alias.too_many", { count = MAX_ALIASES })
  end
  store(who, word, line)
  text.tell(who, "alias.line", { word = word, line = line })
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function alias(who, words)
  local word, line = words:match("^(%S*)%s*(.*)$")
  word = world.fold(word)
  if word ~= "" and line ~= "" then return define(who, word, line) end
  local all = who:get("aliases", {})
  local shown = lists.filter(lists.keys(all), function(each)
    return word == "" or each == word
  end)
  if not shown[1] then return text.refuse(word == "" and "alias.none" or "alias.unknown") end
  for _, each in ipairs(shown) do
    text.tell(who, "alias.line", { word = each, line = all[each] })
  end
end

---@param who Entity
---@param word string
---@return boolean?, string?
local function unalias(who, word)
  word = world.fold(word)
  if not who:get("aliases", {})[word] then return text.refuse("alias.unknown") end
  store(who, word, nil)
  text.tell(who, "alias.removed", { word = word })
end

---@type Command[]
return {
  {
    name = "alias",
    usage = "alias [WORD [LINE]]",
    example = "alias gk get $*; kill rat",
    run = alias,
  },
  { name = "unalias", syntax = "WORD", run = unalias },
}
