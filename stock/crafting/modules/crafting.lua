-- Making things. Nothing is used up until the work is done, so stopping loses nothing.
local Deed = require("deed")
local burden = require("burden")
local experience = require("experience")
local fights = require("fights")
local lists = require("lists")
local recipes = require("recipes")
local roles = require("roles")
local text = require("text")

local crafting = {}

local MAX_BATCH = 20

---What is worn, holds something or cannot be let go of is never used up.
---@param who Entity
---@param item Entity
---@return boolean
local function is_spare(who, item)
  if item.item_count > 0 or item:has_logic("worn") then return false end
  return (item:query({ type = "CanDropItem", who = who, item = item, room = who.room }))
end

---@param who Entity
---@param tool string
---@return Entity?
local function find_tool(who, tool)
  local found = lists.filter(who.room:items_of(tool), function(item) return who:can_see(item) end)
  return found[1] or who:items_of(tool)[1]
end

---@param who Entity
---@param recipe table
---@return Portion[] portions
---@return table<string, integer> lacking
local function gather(who, recipe)
  local portions, lacking, taken = {}, {}, {}
  for _, key in ipairs(lists.of(recipe.tools)) do
    local tool = find_tool(who, key)
    if tool then taken[tool] = 1 end
    lacking[key] = not tool and 1 or nil
  end
  -- Items of the very template go first, so that "any log" does not take the oak that is needed.
  local needs = {}
  for _, is_exact in ipairs({ true, false }) do
    for _, key in ipairs(lists.keys(recipe.uses)) do
      needs[key] = needs[key] or recipe.uses[key]
      for _, item in ipairs(needs[key] > 0 and who:items_of(key) or {}) do
        local quantity = math.min(needs[key], item.quantity - (taken[item] or 0))
        if quantity > 0 and (item.template.key == key) == is_exact and is_spare(who, item) then
          portions[#portions + 1] = { item = item, quantity = quantity }
          taken[item], needs[key] = (taken[item] or 0) + quantity, needs[key] - quantity
        end
      end
    end
  end
  for key, count in pairs(needs) do
    if count > 0 then lacking[key] = (lacking[key] or 0) + count end
  end
  return portions, lacking
end

---Whether it could make one now.
---@param who Entity
---@param key string
---@return boolean, string?
function crafting.check(who, key)
  local recipe = recipes.all[key]
  if not who.room or not recipes.knows(who, key) then return text.refuse("recipes.unknown") end
  if who:get("level", 1) < recipe.level then
    return text.refuse("craft.level", { level = recipe.level })
  end
  if fights.opponent(who) then return text.refuse("craft.fighting") end
  local _, lacking = gather(who, recipe)
  if next(lacking) then return text.refuse("craft.lacks", { items = recipes.counted(lacking) }) end
  return true
end

---@param _who Entity
---@param key string
---@return number per_cent
function crafting.chance(_who, key)
  return recipes.all[key].chance
end

---@param who Entity
---@param key string
---@return boolean, string?
local function permits(who, key)
  return Deed.new({ who = who, recipe = key }, who)
    :permits({ type = "CanCraft" }, function() return crafting.check(who, key) end)
end

---Stops the script and undoes it, if there is none.
---@param who Entity
---@param product string
---@param count integer
local function need_room(who, product, count)
  local fits, reason = burden.check(who, assert(world.find("item template", product)), count)
  if not fits then world.refuse(assert(reason)) end
end

---Room for what is made is judged once the materials have gone.
---@param who Entity
---@param key string
local function make(who, key)
  local recipe = recipes.all[key]
  for _, portion in ipairs((gather(who, recipe))) do
    if portion.item.holder ~= who then world.refuse(world.message("interrupted")) end
    world.raise({ type = "DestroyItem", item = portion.item, quantity = portion.quantity })
  end
  local products = lists.keys(recipe.makes)
  for _, product in ipairs(products) do -- so that nothing is lost to a try that cannot succeed
    need_room(who, product, recipe.makes[product])
  end
  local names = { items = recipes.counted(recipe.makes) }
  if math.random(100) > crafting.chance(who, key) then
    return text.narrate(who, "craft.fail", names)
  end
  text.narrate(who, "craft.done", names)
  local made = {}
  for i, product in ipairs(products) do
    local count = recipe.makes[product]
    need_room(who, product, count)
    made[i] = world.raise({ type = "SpawnItem", template = product, quantity = count, who = who })
  end
  if recipe.xp > 0 then experience.award(who, recipe.xp) end
  Deed.new({ who = who, recipe = key, item = made[1] }, who):send({ type = "Craft" })
end

---@param who Entity
---@return boolean was_working
function crafting.stop(who)
  local was_working = who:has_logic("at_work")
  who:cancel("WorkDone")
  roles.set(who, "at_work", false)
  return was_working
end

---@param who Entity
---@param key string
---@param count? integer How many times
---@return boolean, string?
function crafting.craft(who, key, count)
  count = count or 1
  if count < 1 or count > MAX_BATCH then return text.refuse("craft.batch", { most = MAX_BATCH }) end
  if who:has_logic("at_work") then return text.refuse("craft.busy") end
  for _ = 1, count do
    local allowed, reason = permits(who, key)
    if not allowed then return false, reason end
    local recipe = recipes.all[key]
    if world.seconds(recipe.time) > 0 then
      roles.set(who, "at_work", true)
      who:after(recipe.time, { type = "WorkDone", recipe = key, count = count }, "WorkDone")
      text.narrate(who, "craft.begin", { items = recipes.counted(recipe.makes) })
      break
    end
    local is_made, why = pcall(make, who, key) -- a refusal leaves those that were made before it
    if not is_made then return false, why end
  end
  return true
end

---Ends one spell of work, and begins the next.
---@param who Entity
---@param key string
---@param count integer With this one
---@return boolean, string?
function crafting.finish(who, key, count)
  crafting.stop(who)
  local allowed, reason = permits(who, key)
  if not allowed then return false, reason end
  -- A refusal undoes this one, but must not undo the stopping.
  local is_made, why = pcall(make, who, key)
  if not is_made or count == 1 then return is_made, why end
  return crafting.craft(who, key, count - 1)
end

return crafting
