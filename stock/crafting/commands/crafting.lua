local choosing = require("choosing")
local crafting = require("crafting")
local lists = require("lists")
local recipes = require("recipes")
local text = require("text")

---@param who Entity
---@param words string
---@return boolean?, string?
local function list(who, words)
  local keys = recipes.known(who)
  if not keys[1] then return text.refuse("recipes.none") end
  if words ~= "" then
    local key, reason = recipes.find(who, words)
    if not key then return false, reason end
    text.tell(who, "recipes.line", { name = recipes.name(key), about = recipes.describe(key) })
    return who:tell(select(2, crafting.check(who, key)) or world.message("recipes.ready"))
  end
  if who:has_screen() then return who:open_window("recipes") end
  local lines = { world.message("recipes.heading") }
  for i, key in ipairs(keys) do
    local line = { name = recipes.name(key), about = recipes.describe(key) }
    lines[i + 1] = "  " .. world.message("recipes.line", line)
  end
  who:page(table.concat(lines, "\n"))
end

---@param who Entity
---@param call Call
---@return boolean?, string?
local function craft(who, _, call)
  if world.fold(call[1]) == "stop" then
    return text.tell(who, crafting.stop(who) and "craft.stopped" or "craft.idle")
  end
  local key, reason = recipes.find(who, call[1])
  if not key then return false, reason end
  return crafting.craft(who, key, call.quantity)
end

---@param who Entity
---@param item Entity
---@return boolean?, string?
local function study(who, item)
  local learnt = lists.filter(lists.of(item:get("teaches_recipes")), function(key)
    return recipes.teach(who, key)
  end)
  if not learnt[1] then return text.refuse_about("recipes.nothing_new", item) end
end

---@type Command[]
return {
  { name = "recipes", syntax = "[RECIPE]", run = list },
  { name = "craft", syntax = "", unlisted = true, run = list },
  { name = "craft", aliases = { "make" }, syntax = "[N] RECIPE", run = craft },
  {
    name = "study",
    syntax = "ITEM",
    acts_on = {
      ITEM = {
        "carried",
        "items",
        applies = function(_, item) return item:get("teaches_recipes") end,
      },
    },
    run = choosing.on("ITEM", study),
  },
}
