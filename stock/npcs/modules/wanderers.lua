-- Wanderers in a region with no player rest, with no timer, until one comes. A script can move
-- anybody with no event, so the first to rest also keeps a look-out for the others.
local npcs = require("npcs")

local wanderers = {}

local RESTING = "resting_wanderers" -- of a region: each wanderer, and then its room
local MOST_RESTING = 200 -- so that the list stays cheap; any more keep their timers
local LOOK_EVERY = 30
local SOONEST = 0.1 -- one timer may start no other sooner than this

---How long it is until the next move.
---@param wanderer Entity
---@param share number Of the time between two moves
---@return number
function wanderers.delay(wanderer, share)
  return npcs.about(wanderer:effective("wander_every")) * share
end

---Each is found at any point between two moves, as if it had never rested.
---@param region Entity?
function wanderers.wake(region)
  local resting = region and region:get(RESTING)
  if not region or not resting then return end
  region:set(RESTING, nil)
  if resting[1].exists then resting[1]:cancel("LookOut") end
  for i = 1, #resting, 2 do
    local who = resting[i]
    if who.exists and not who.room then -- dormant, so the timer waits for it
      who:after(SOONEST, "Wander")
    elseif who.exists and who:has_logic("wander") and not who:remaining("Wander") then
      who:after(math.max(SOONEST, wanderers.delay(who, math.random())), "Wander")
    end
  end
end

---@param wanderer Entity
---@param region Entity
---@return boolean
local function rest(wanderer, region)
  local resting = region:get(RESTING) or {}
  if #resting >= 2 * MOST_RESTING then return false end
  if not resting[1] then
    wanderer:every(LOOK_EVERY, { type = "LookOut", region = region }, "LookOut")
  end
  resting[#resting + 1], resting[#resting + 2] = wanderer, wanderer.room
  region:set(RESTING, resting)
  return true
end

---Times its next move, or lets it rest.
---@param wanderer Entity
function wanderers.go_on(wanderer)
  local region = wanderer.region
  if not region or npcs.is_peopled(region) or not rest(wanderer, region) then
    wanderer:after(wanderers.delay(wanderer, 1), "Wander")
  end
end

---@param region Entity
function wanderers.look_out(region)
  local resting, is_stirred = region:get(RESTING) or {}, npcs.is_peopled(region)
  for i = 1, #resting, 2 do
    is_stirred = is_stirred or resting[i].exists and resting[i].room ~= resting[i + 1]
  end
  if is_stirred then wanderers.wake(region) end
end

return wanderers
