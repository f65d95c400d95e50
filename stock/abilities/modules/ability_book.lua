-- The abilities that data/abilities.yaml defines, and finding one by what a player typed.
local amounts = require("amounts")
local lists = require("lists")
local positions = require("positions")
local text = require("text")

local book = {}

local SPEECH = {
  { "you", "text", "For the user" },
  { "target", "text", "For the target" },
  { "others", "text", "For the rest of the room" },
}

---@alias Ability table<string, any>

---@type table<string, Ability>
book.abilities = world.data("abilities", {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "What players call it. The default is its key, with spaces for `_`" },
    { "about", "text", "What `help NAME` says" },
    { "command", "text", "Its own command, which makes it a skill. Without one it is a spell" },
    { "level", "integer", "The level at which anyone gets it, whatever their class" },
    { "taught", "boolean", "Whether it must be practised once before it can be used" },
    { "sure", "boolean", "Whether it never fails, and so needs no practice" },
    amounts.pools("cost", "What it takes from `hp`, `mp` and `mv`. Failing costs half", "number"),
    { "cooldown", "time", "The time before it can be used again" },
    { "lag", "time", "The time before any ability can be used. In a fight, a `round` by default" },
    { "target", "list of text", "The kinds of [target](#targets) that it takes", default = "self" },
    {
      "area",
      "choice",
      "Whom it reaches, in place of a target",
      choices = { "foes", "others", "group", "room" },
    },
    { "hostile", "boolean", "Whether it is an attack. By default, its target or area decides" },
    { "kind", "text", "The kind of its damage, such as `fire`, which `CanHurt` is told" },
    { "subtle", "boolean", "Whether it starts a fight only if it fails or is resisted" },
    { "fighting", "boolean", "With true it works only in a fight, and with false only outside" },
    {
      "position",
      "choice",
      "The lowest position that it can be used in",
      choices = positions.all,
      default = "standing",
    },
    {
      "needs",
      "table",
      "What else it needs",
      closed = true,
      fields = {
        { "slot", "data/slots", "Something worn in this slot, such as `weapon`" },
        { "effect", "data/effects", "This effect on the user" },
        { "item", "item template", "A tool in hand" },
        { "reagent", "item template", "An item in hand, which is used up" },
        { "surprise", "boolean", "A target who is not in a fight" },
      },
    },
    {
      "save",
      "table",
      "The target's saving throw",
      closed = true,
      fields = {
        { "stat", "text", "The target's stat that helps", required = true },
        { "against", "text", "The user's stat that hinders" },
        { "chance", "number", "Per cent, between equals", default = 25 },
        { "half", "boolean", "Whether one who saves still takes half the damage" },
      },
    },
    { "does", "any", "The list of its [outcomes](#outcomes)" },
    { "on_failure", "any", "The outcomes when it fails" },
    { "messages", "table", "What is shown when it is used", closed = true, fields = SPEECH },
    { "fails", "table", "What is shown when it fails", closed = true, fields = SPEECH },
  },
})

book.keys = lists.keys(book.abilities)

---@param key string
---@return string
function book.name(key)
  return book.abilities[key].name or (key:gsub("_", " "))
end

---The ability whose name has these words, or else words that start with them.
---@param typed string
---@param keys string[]
---@return string? key
function book.find(typed, keys)
  local words, first = text.words(world.fold(typed)), nil
  for _, key in ipairs(keys) do
    local name = text.words(world.fold(book.name(key)))
    if table.concat(name, " ") == table.concat(words, " ") then return key end
    local fits = words[1] ~= nil
    for i, word in ipairs(words) do
      fits = fits and name[i] ~= nil and name[i]:sub(1, #word) == word
    end
    first = first or fits and key or nil
  end
  return first
end

local MAX_NAME_WORDS = 6

---Reads `'magic missile' rat` or `mag mis rat`.
---@param line string
---@param keys string[]
---@return string? key
---@return string rest
function book.parse(line, keys)
  local _, quoted, rest = line:match("^(['\"])(.-)%1%s*(.*)$")
  if quoted then return book.find(quoted, keys), rest end
  local words = text.words((line:gsub("^['\"]", "")))
  for count = math.min(#words, MAX_NAME_WORDS), 1, -1 do
    local key = book.find(table.concat(words, " ", 1, count), keys)
    if key then return key, table.concat(words, " ", count + 1) end
  end
  return nil, line
end

return book
