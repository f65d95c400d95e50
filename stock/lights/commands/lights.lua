local choosing = require("choosing")
local lights = require("lights")
local text = require("text")

---@param _ Entity
---@param item Entity
---@return boolean
local function can_be_lit(_, item)
  return item:has_logic("light") and not item:get("lit") and item:get("fuel") ~= 0
end

---@param _ Entity
---@param item Entity
---@return boolean
local function is_burning(_, item)
  return item:has_logic("light") and item:get("lit")
end

---A light that has no slot shines from wherever it is carried, so to hold it is to light it.
---@param who Entity
---@return boolean|"pass"|nil, string?
local function hold(who)
  local item = who:choose("ITEM")
  if not item or not item:has_logic("light") or item:get("slot") then return "pass" end
  if not item:get("lit") then return lights.light(who, item) end
  text.tell(who, "light.held", { name = text.the(item) })
end

---@type Command[]
return {
  {
    name = "light",
    syntax = "ITEM",
    acts_on = { ITEM = { "carried", "items", applies = can_be_lit } },
    run = choosing.on("ITEM", lights.light),
  },
  {
    name = "extinguish",
    aliases = { "douse" },
    syntax = "ITEM",
    acts_on = { ITEM = { "carried", "items", applies = is_burning } },
    run = choosing.on("ITEM", lights.extinguish),
  },
  {
    name = "hold",
    syntax = "ITEM",
    help = world.message("help.light"),
    unlisted = true,
    acts_on = { ITEM = { "carried", applies = can_be_lit } },
    run = hold,
  },
}
