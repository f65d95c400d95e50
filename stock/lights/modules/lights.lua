-- Who can see, and the things that burn.
local Deed = require("deed")
local items = require("items")
local stats = require("stats")
local text = require("text")

local lights = {}

lights.declares = {
  ["room, character, item"] = {
    {
      "lit",
      "boolean",
      "Whether it gives light. An item does so only on the floor or when carried, not in a "
        .. "bag",
    },
  },
  item = {
    {
      "fuel",
      "time",
      "How long it can burn in total. By default it burns for ever",
      logic = "light",
    },
  },
}

---@param holder Entity
---@return boolean
local function sheds_light(holder)
  if holder:get("lit") then return true end
  for _, item in ipairs(holder.items) do
    if item:get("lit") then return true end
  end
  return false
end

-- A message in a crowd asks about the same room for each reader.
local last_room, last_revision, was_lit

---@param room Entity
---@return boolean
local function has_light(room)
  local revision = world.revision()
  if room == last_room and revision == last_revision then return was_lit end
  local is_lit = sheds_light(room)
  for _, character in ipairs(room.characters) do
    if is_lit then break end
    is_lit = sheds_light(character)
  end
  last_room, last_revision, was_lit = room, revision, is_lit
  return is_lit
end

---Whether someone in a dark place can see.
---@param who Entity
---@param room Entity
---@return boolean
function lights.suffice(who, room)
  if room:get("lit") or has_light(room) then return true end
  return sheds_light(who) or stats.has(who, "night_vision")
end

---Asks what `look` asks.
---@param who Entity
---@return boolean, string?
function lights.check_sight(who)
  return Deed.new({ who = who, room = who.room, region = who.region }, who)
    :ask({ type = "CanLook" })
end

---@param item Entity
---@param is_lit boolean
function lights.switch(item, is_lit)
  local left = item:remaining("BurnOut")
  if left then item:set("fuel", left) end
  item:cancel("BurnOut")
  if is_lit and item:get("fuel") then item:after(item:get("fuel"), "BurnOut") end
  item:set("lit", is_lit)
  items.label(item)
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function lights.light(who, item)
  local allowed, reason = Deed.new({ who = who, item = item }, item, who)
    :permits({ type = "CanLight" }, function()
      if not items.is_at_hand(who, item) then return text.refuse("item.not_here") end
      if not item:has_logic("light") then return text.refuse_about("light.cannot", item) end
      if item:get("lit") then return text.refuse_about("light.already", item) end
      if world.seconds(item:get("fuel", 1)) <= 0 then
        return text.refuse_about("light.spent", item)
      end
      return true
    end)
  if not allowed then return false, reason end
  local could_see = lights.check_sight(who)
  item = items.single(item)
  lights.switch(item, true)
  text.narrate(who, "light", { item = item })
  if not could_see and lights.check_sight(who) then
    world.try({ type = "Command", who = who, content = "look" })
  end
  return Deed.new({ who = who, item = item }, item, who):send({ type = "Light" })
end

---@param who Entity
---@param item Entity
---@return boolean, string?
function lights.extinguish(who, item)
  local deed = Deed.new({ who = who, item = item }, item, who)
  local allowed, reason = deed:permits({ type = "CanExtinguish" }, function()
    if not items.is_at_hand(who, item) then return text.refuse("item.not_here") end
    if not item:get("lit") then return text.refuse_about("extinguish.unlit", item) end
    if not item:has_logic("light") then return text.refuse_about("extinguish.cannot", item) end
    return true
  end)
  if not allowed then return false, reason end
  text.narrate(who, "extinguish", { item = item })
  lights.switch(item, false)
  return deed:send({ type = "Extinguish" })
end

return lights
