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
}

function meddler.Riot(self)
  local who = world.pick(world.pick(self.rooms).characters)
  if not who or who.is_player then return end
  world.raise({ type = "Command", who = who, content = world.pick(LINES) })
end

function meddler.Begin(self)
  self:every(0.1, "Riot")
end

return meddler
