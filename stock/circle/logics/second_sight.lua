-- A character, while it can see alignment or magic.
local rules = require("dg_rules")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")

---@param who Entity
---@param things Entity[]
---@param aura_of fun(thing: Entity): string|false|nil
local function show(who, things, aura_of)
  for _, thing in ipairs(things) do
    local aura = thing ~= who and who:can_see(thing) and aura_of(thing)
    if aura then text.tell(who, "circle.aura." .. aura, { name = text.the(thing) }) end
  end
end

---@param item Entity
---@return string|false
local function magic(item) return rules.has_flag(item, "magic") and "magic" end

---@type Logic
local sight = {}

-- The auras come after the room, however that is shown.
function sight.ShowRoom(self) self:after(0, "SeeAuras") end

---@param self Entity
function sight.SeeAuras(self)
  if not self.room then return end
  if stats.has(self, "see_alignment") then
    show(self, self.room.characters, function(other)
      return traits.leaning(other) ~= "neutral" and traits.leaning(other)
    end)
  end
  if stats.has(self, "see_magic") then
    show(self, self.room.items, magic)
    show(self, self.items, magic)
  end
end

return sight
