local lights = require("lights")
local lists = require("lists")
local text = require("text")

---Of several torches, it picks one that is worth trying.
---@param act fun(who: Entity, item: Entity): boolean, string?
---@param suits fun(item: Entity): any
---@return fun(who: Entity, words: string): boolean, string?
local function on_light(act, suits)
  return function(who, words)
    local item = who:match(words, lists.filter(who.items, suits))[1]
      or who:find(words, "carried", "items")
    if not item then return text.refuse("item.not_here") end
    return act(who, item)
  end
end

---@type Command[]
return {
  {
    name = "light",
    syntax = "ITEM",
    run = on_light(lights.light, function(item)
      return not item:get("lit") and item:get("fuel") ~= 0
    end),
  },
  {
    name = "extinguish",
    aliases = { "douse" },
    syntax = "ITEM",
    run = on_light(lights.extinguish, function(item)
      return item:get("lit")
    end),
  },
}
