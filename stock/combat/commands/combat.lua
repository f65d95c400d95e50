local choosing = require("choosing")
local combat = require("combat")
local fights = require("fights")
local groups = require("groups")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

---@param dice string|integer
---@return number
local function average(dice)
  local sum = 0
  for sign, term in tostring(dice):gsub("%s", ""):gmatch("([+-]?)([^+-]+)") do
    local count, sides = term:match("^(%d*)[dD](%d+)$")
    local mean = sides and (tonumber(count) or 1) * (tonumber(sides) + 1) / 2 or tonumber(term) or 0
    sum = sum + (sign == "-" and -mean or mean)
  end
  return sum
end

---@param who Entity
---@param victim Entity
---@return number
local function rounds_to_kill(who, victim)
  local blow = math.max(1, average((stats.damage(who))) + stats.get(who, "power"))
  return math.max(1, (vitals.settle(victim))) / (blow * combat.hit_chance(who, victim) / 100)
end

-- By how many times longer one would last than the other.
local VERDICTS =
  { { 3, "trivial" }, { 1.4, "easy" }, { 0.7, "even" }, { 0.33, "hard" }, { 0, "deadly" } }

---@param who Entity
---@param victim Entity
---@return boolean?, string?
local function consider(who, victim)
  local can_attack, reason = combat.check_target(who, victim)
  if not can_attack then return false, reason end
  local odds = rounds_to_kill(victim, who) / rounds_to_kill(who, victim)
  for _, verdict in ipairs(VERDICTS) do
    if odds >= verdict[1] then
      return text.tell(who, "consider." .. verdict[2], { who = text.the(victim) })
    end
  end
end

---@param who Entity
---@param friend Entity
---@return boolean, string?
local function assist(who, friend)
  local foe = fights.opponent(friend)
  if not foe then return text.refuse_about("assist.idle", friend) end
  return combat.attack(who, foe)
end

---@param who Entity
---@param other Entity
---@return boolean
local function is_fair_game(who, other)
  return (combat.check_target(who, other))
end

---@param who Entity
---@param other Entity
---@return boolean
local function needs_help(who, other)
  local foe = fights.opponent(other)
  return other ~= who and foe ~= nil and foe ~= who
end

---@type Command[]
return {
  {
    name = "kill",
    aliases = { "k", "attack", "hit" },
    short = { "ki" },
    syntax = "NAME",
    acts_on = { NAME = { "characters", applies = is_fair_game, costly = true } },
    example = "kill rat",
    run = choosing.on("NAME", combat.attack),
  },
  { name = "flee", short = { "f" }, syntax = "", run = combat.flee },
  {
    name = "consider",
    short = { "con" },
    syntax = "NAME",
    acts_on = { NAME = { "characters", applies = is_fair_game } },
    run = choosing.on("NAME", consider),
  },
  {
    name = "assist",
    short = { "as" },
    syntax = "[NAME]",
    acts_on = { NAME = { "characters", applies = needs_help } },
    run = function(who, words)
      if words ~= "" then return choosing.on("NAME", assist)(who) end
      for _, friend in ipairs(groups.present(who)) do
        if friend ~= who and fights.opponent(friend) then return assist(who, friend) end
      end
      return text.refuse("assist.nobody")
    end,
  },
}
