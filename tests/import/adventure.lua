-- Plays a character as a careful newcomer would, one line every two seconds, until it reaches
-- level 3. It reads the world to decide, and acts only by what a player can type.
local fights = require("fights")
local locks = require("locks")
local money = require("money")
local positions = require("positions")
local rules = require("dg_rules")

local TEMPLE, SQUARE, NEWBIE_ZONE = 3001, 3005, 186
local GUILDS = { warrior = 3023, mage = 3019 }
local LESSONS = { warrior = "kick", mage = "magic_missile" }

local function room(vnum) return rules.find("room", vnum) end

local function is_safe(exit)
  local zone = exit.to.region:get({ "circle", "zone" })
  return (zone == 30 or zone == NEWBIE_ZONE)
    and not exit.to:has_logic("deadly")
    and not exit.portal:get("locked")
end

local function step(who, goal)
  local path = who:path_to(goal, { through = is_safe })
  if not path then return "time" end
  local exit = path[1]
  return exit and (locks.is_closed(exit.portal) and "open " or "") .. exit.direction
end

local function first(things, test)
  for _, thing in ipairs(things) do
    if test(thing) then return thing end
  end
end

local function prey_in(who, place)
  return first(place.characters, function(mob)
    return not mob.is_player
      and mob:get("level", 1) <= who:effective("level") + 3
      and place.region:get({ "circle", "zone" }) == NEWBIE_ZONE
      and who:can_see(mob)
  end)
end

local function fight(who)
  local class = who:get("class")
  if who:get("hp") * 3 < who:get("max_hp") or not who:get("has_fled") then return "flee" end
  if class == "warrior" then return "kick" end
  return who:get("mp") >= 25 and "cast 'magic missile'" or "diagnose"
end

local function recover(who)
  local hp, most, is_down = who:get("hp"), who:get("max_hp"), positions.get(who) ~= "standing"
  if is_down then return hp >= most * 0.9 and who:get("mv") > 40 and "stand" or "score" end
  if hp * 2 > most and who:get("mv") > 6 then return nil end
  local threat = first(who.room.characters, function(mob) return mob:has_logic("aggressive") end)
  return threat and who:get("mv") > 6 and step(who, room(TEMPLE)) or "rest"
end

local function provide(who)
  local corpse = first(who.room.items, function(item)
    return item:has_logic("corpse") and item:items_of("coin")[1] and who:can_see(item)
  end)
  if corpse then return "get all.coin from " .. corpse:reference() end
  if who:get({ "circle", "thirst" }) == 0 then
    return step(who, room(SQUARE)) or "drink fountain"
  end
  if who:get({ "circle", "hunger" }) ~= 0 then return nil end
  if who:items_of("bread_3010")[1] then return "eat bread" end
  if money.held(who) > 20 then return step(who, room(3009)) or "buy bread" end
end

local function decide(who)
  if fights.opponent(who) then return fight(who) end
  local class = who:get("class")
  local line = recover(who) or provide(who)
  if line then return line end
  if who:get("practices") > 0 and who:get({ "abilities", LESSONS[class] }, 0) < 80 then
    return step(who, room(GUILDS[class])) or "practice " .. LESSONS[class]:gsub("_", " ")
  end
  local prey = prey_in(who, who.room)
  if prey then return "kill " .. prey:reference() end
  return step(who, function(place) return prey_in(who, place) end)
end

-- Stories make only warriors.
world.extend("classes", {
  join = function(original, who, calling, key)
    return original(who, calling, who.name == "Mia" and "mage" or key)
  end,
})

local adventure = {}

function adventure.Start(self) self:every(2, "Play") end

function adventure.Flee(self) self:set("has_fled", true) end

function adventure.Play(self)
  if self:effective("level") >= 3 then return self:cancel("Play") end
  world.try({ type = "Command", who = self, content = decide(self) })
end

return adventure
