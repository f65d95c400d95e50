-- The world's data/recipes.yaml, and who knows which.
local lists = require("lists")
local text = require("text")

local recipes = {}

---@param name string
---@param about string
---@return table
local function amounts(name, about)
  return {
    name,
    "map of integer",
    about,
    keys = "item template",
    required = true,
    min = 1,
    max = 1000,
  }
end

recipes.all = world.data("recipes", {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "What players call it. The default is its key, with spaces for `_`" },
    amounts("makes", "The items that it makes, with how many of each"),
    amounts("uses", "The items that it uses up"),
    { "tools", "list of item template", "What must be carried or in the room. It is not used up" },
    { "time", "time", "How long the work takes", default = 0 },
    {
      "chance",
      "number",
      "The chance of success, in per cent. A failure uses the items up",
      default = 100,
      min = 0,
      max = 100,
    },
    { "level", "integer", "The level that it needs", default = 1 },
    { "xp", "integer", "The experience for a success", default = 0, min = 0 },
    { "secret", "boolean", "Whether it must be learnt first", default = false },
  },
})

recipes.declares = {
  item = {
    { "teaches_recipes", "list of data/recipes", "What a player learns by `study`ing it" },
  },
}

local keys = lists.keys(recipes.all)

---@param key string
---@return string
function recipes.name(key)
  return recipes.all[key].name or (key:gsub("_", " "))
end

---@param who Entity
---@param key string
---@return boolean
function recipes.knows(who, key)
  local recipe = recipes.all[key]
  return recipe ~= nil and (not recipe.secret or who:get({ "known_recipes", key }, false))
end

---@param who Entity
---@return string[] keys
function recipes.known(who)
  return lists.filter(keys, function(key) return recipes.knows(who, key) end)
end

---@param who Entity
---@param key string
---@return boolean is_new
function recipes.teach(who, key)
  if not recipes.all[key] or recipes.knows(who, key) then return false end
  who:set({ "known_recipes", key }, true)
  text.tell(who, "recipes.learnt", { name = recipes.name(key) })
  return true
end

---@param key string
---@return Entity template
function recipes.template(key)
  return world.find("item template", key)
    or error(("a recipe names %q, which is no item template"):format(key), 0)
end

---"2 logs and a nail"
---@param counts table<string, integer>
---@return string
function recipes.counted(counts)
  local names = {}
  for i, key in ipairs(lists.keys(counts)) do
    names[i] = recipes.template(key):counted(counts[key])
  end
  local last = table.remove(names) or ""
  if not names[1] then return last end
  return world.message("recipes.both", { some = text.join(names), last = last })
end

---By its own name or, failing that, as players name what it makes.
---@param who Entity
---@param words string
---@return string? key
---@return string? reason
function recipes.find(who, words)
  local known, wanted, products = recipes.known(who), world.fold(words), {}
  for _, key in ipairs(known) do
    if world.fold(recipes.name(key)) == wanted then return key end
    for _, product in ipairs(lists.keys(recipes.all[key].makes)) do
      products[#products + 1] = recipes.template(product)
    end
  end
  local product = who:match(words, products)[1]
  local found = lists.filter(known, function(key)
    if product then return recipes.all[key].makes[product.key] end
    return (" " .. world.fold(recipes.name(key))):find(" " .. wanted, 1, true)
  end)
  if not found[2] then return found[1], world.message("recipes.unknown") end
  for i, key in ipairs(found) do
    found[i] = recipes.name(key)
  end
  return nil, world.message("recipes.which", { names = table.concat(found, ", ") })
end

---@param key string
---@return string
function recipes.describe(key)
  local recipe, tools = recipes.all[key], {}
  for _, tool in ipairs(lists.of(recipe.tools)) do
    tools[tool] = 1
  end
  return world.message(next(tools) and "recipes.with_tools" or "recipes.plain", {
    makes = recipes.counted(recipe.makes),
    uses = recipes.counted(recipe.uses),
    tools = recipes.counted(tools),
  })
end

return recipes
