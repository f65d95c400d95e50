local consumables = require("consumables")
local effects = require("effects")
local text = require("text")

---@param act fun(who: Entity, item: Entity): boolean, string?
---@return fun(who: Entity, words: string, call: Call): boolean, string?
local function on_item(act)
  return function(who, _, call)
    local item = who:find(call[1], "carried", "items")
    if not item then return text.refuse("item.not_here") end
    return act(who, item)
  end
end

---@param who Entity
---@param item_words string
---@param source_words? string
---@return boolean, string?
local function fill(who, item_words, source_words)
  local item = who:find(item_words, "carried")
  if not item then return text.refuse("item.not_carried") end
  for _, source in ipairs(who:match(source_words or "all", who.room.items)) do
    if source:get("fountain") then return consumables.fill(who, item, source) end
  end
  return text.refuse("fill.no_source")
end

---@param who Entity
local function show_effects(who)
  local active = effects.active(who)
  if not active[1] then text.tell(who, "effects.none") end
  for _, effect in ipairs(active) do
    local time = effect.remaining < math.huge and text.duration(effect.remaining) or nil
    local key = time and "effects.line" or "effects.lasting"
    text.tell(who, key, { name = effect.name, time = time })
  end
end

---@type Command[]
return {
  { name = "eat", syntax = "ITEM", run = on_item(consumables.eat) },
  {
    name = "drink",
    aliases = { "quaff" },
    syntax = "[from] ITEM",
    run = on_item(consumables.drink),
  },
  { name = "empty", syntax = "ITEM", run = on_item(consumables.empty) },
  {
    name = "fill",
    syntax = "ITEM",
    usage = "fill ITEM [from FOUNTAIN]",
    run = function(who, words)
      local item, source = words:match("^(.+) from (.+)$")
      return fill(who, item or words, source)
    end,
  },
  { name = "effects", syntax = "", run = show_effects },
}
