-- The room as it is shown to one who has `automap` on, or who can see alignment or magic.
local map = require("circle_map")
local rules = require("dg_rules")
local sight = require("sight")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")

local view = {}

local MAP_RADIUS = 2

---@param lines string[]
---@param who Entity
---@param things Entity[]
---@param aura_of fun(thing: Entity): string|false|nil
local function add_auras(lines, who, things, aura_of)
  for _, thing in ipairs(things) do
    local aura = thing ~= who and who:can_see(thing) and aura_of(thing)
    if aura then
      lines[#lines + 1] = world.message("circle.aura." .. aura, { name = text.the(thing) })
    end
  end
end

---@param item Entity
---@return string|false
local function magic(item) return rules.has_flag(item, "magic") and "magic" end

---@param other Entity
---@return string|false
local function leaning(other)
  return traits.leaning(other) ~= "neutral" and traits.leaning(other)
end

---The handler of `ShowRoom`.
---@param who Entity
---@param event Event
---@return string
function view.show(who, event)
  local lines = { event.brief and who:view("name", "exits", "characters", "items") or who:view() }
  if who:has_logic("mapping") and sight.check(who, event.room) then
    lines[#lines + 1] = map.draw(who, MAP_RADIUS)
  end
  if stats.has(who, "see_alignment") then add_auras(lines, who, who.room.characters, leaning) end
  if stats.has(who, "see_magic") then
    add_auras(lines, who, who.room.items, magic)
    add_auras(lines, who, who.items, magic)
  end
  return table.concat(lines, "\n")
end

return view
