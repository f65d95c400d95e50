-- Terrain: what a step costs, and what it needs.
local lists = require("lists")
local stats = require("stats")
local text = require("text")
local traits = require("circle_traits")
local vitals = require("vitals")

local travel = {}

local TUNNEL_SIZE = 2
local sectors = traits.tables.sectors

travel.declares = {
  room = {
    { "sector", "choice", "Its terrain", choices = lists.keys(sectors), default = "inside" },
    { "tunnel", "boolean", "Whether it holds only two players" },
    { "god_room", "boolean", "Whether only builders may walk in" },
    { "private", "boolean", "Whether the spell teleport never leads here" },
    { "soundproof", "boolean", "Whether tells and channels cannot be used here" },
    { "no_track", "boolean", "Whether tracking finds no way through it" },
  },
}

---@param who Entity
---@param need string A flag, or "boat"
---@return boolean
local function has_means(who, need)
  if stats.has(who, need) then return true end
  for _, item in ipairs(who.items) do
    if item:get("kind") == need or lists.has(lists.of(item:get("confers")), need) then
      return true
    end
  end
  return false
end

---One who is already there without the means may always move on, so that nobody is stranded.
---@param who Entity
---@param from Entity
---@param to Entity
---@return boolean
local function can_cross(who, from, to)
  local sector = traits.sector(to)
  if not sector.needs or sector == traits.sector(from) or who:get("nohassle") then return true end
  if sector == sectors.underwater and not who.is_player then return true end
  for _, need in ipairs(sector.needs) do
    if has_means(who, need) then return true end
  end
  return false
end

---@param who Entity
---@param from Entity
---@param to Entity
---@return integer
local function cost(who, from, to)
  if not who:get("mv") or who:has_level("builder") then return 0 end
  return (traits.sector(from).cost + traits.sector(to).cost) // 2
end

---@param who Entity
---@param from Entity
---@param to Entity
---@return boolean?, string?
function travel.check(who, from, to)
  if not can_cross(who, from, to) then return text.refuse("circle.needs." .. to:get("sector")) end
  if to:get("god_room") and not who:has_level("builder") then
    return text.refuse("circle.barred")
  end
  if to:get("tunnel") then
    local players = lists.filter(to.characters, function(other) return other.is_player end)
    if #players >= TUNNEL_SIZE then return text.refuse("circle.crowded") end
  end
  if who:get("mv", 0) < cost(who, from, to) then return text.refuse("circle.exhausted") end
end

---@param who Entity
---@param from Entity
---@param to Entity
function travel.pay(who, from, to)
  local points = math.min(cost(who, from, to), who:get("mv", 0))
  if points == 0 then return end
  who:add("mv", -points)
  vitals.mend(who)
end

world.extend("npcs", {
  ways_out = function(original, who)
    return lists.filter(original(who), function(exit)
      return not exit.to:has_logic("deadly") and can_cross(who, exit.from, exit.to)
    end)
  end,
})

return travel
