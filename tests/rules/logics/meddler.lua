-- At any step of a rule, it may move or destroy whatever is involved.
local death = require("death")

local function meddle(self, event)
  self:set({ "seen", event.type }, true)
  if math.random(4) > 1 then return end
  local thing = event[world.pick({ "who", "item", "container", "keeper", "victim", "killer" })]
  if not thing or not thing.room then return end
  local room = world.pick(self.rooms)
  if thing.kind == "item" then
    world.try({ type = "MoveItem", item = thing, to = world.pick(room.characters) or room })
  elseif math.random(2) == 1 then
    world.try({ type = "ForceTransport", who = thing, room = room })
  elseif math.random(2) == 1 then
    world.try({ type = "DestroyCharacter", character = thing })
  else
    death.kill(thing)
  end
end

local meddler = {}
for verb in ("PutItem TakeItem Wear Remove Light Buy Sell Attack Hit Flee Decay"):gmatch("%a+") do
  meddler["Can" .. verb], meddler[verb] = meddle, meddle
end
meddler.CanDie, meddler.Death = meddle, meddle

local LINES = {
  "get all",
  "get 50 coins",
  "get gem",
  "drop all",
  "drop box",
  "put all in box",
  "loot",
  "flee",
  "put 7 coins in box",
  "get all from box",
  "get 3 coins from box",
  "wield sword",
  "remove sword",
  "light torch",
  "buy gem",
  "buy 2 torches",
  "sell gem",
  "sell all",
  "give 30 coins to pedlar",
  "kill rioter",
  "kill 2.rioter",
  "east",
  "west",
  "west",
  -- A rioter would seldom live to take all the steps of these by chance.
  "get sword; wield sword; remove sword",
  "get 50 coins; give 30 coins to pedlar; get gem; sell gem; buy gem",
}

function meddler.Riot(self)
  local who = world.pick(world.pick(self.rooms).characters)
  if not who or who.is_player then return end
  for line in world.pick(LINES):gmatch("[^;]+") do
    if who.room then world.raise({ type = "Command", who = who, content = line }) end
  end
end

local function spill(holder, room)
  for _, item in ipairs(holder.items) do
    spill(item, room)
    if item.exists and item.holder ~= room then
      world.try({ type = "MoveItem", item = item, to = room })
    end
  end
end

-- Without this, everything can end up deep in a nest of boxes, where no command finds it.
function meddler.Scatter(self)
  for _, room in ipairs(self.rooms) do
    spill(room, room)
    for _, who in ipairs(room.characters) do
      if not who.is_player then spill(who, room) end
    end
  end
end

function meddler.Begin(self)
  self:every(60, "Scatter")
  self:every(0.1, "Riot")
end

return meddler
