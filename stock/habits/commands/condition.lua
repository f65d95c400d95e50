-- Parts of the score, and how others are faring.
local experience = require("experience")
local fights = require("fights")
local money = require("money")
local settings = require("settings")
local text = require("text")
local vitals = require("vitals")

local LEVELS_SHOWN = 10
-- By the share of its hit points that is left.
local STATES =
  { { 1, "whole" }, { 0.75, "scratched" }, { 0.5, "hurt" }, { 0.25, "bad" }, { 0, "dying" } }

---@param who Entity
local function gold(who)
  local held = money.held(who)
  text.tell(
    who,
    held > 0 and "gold.some" or "gold.none",
    { money = held > 0 and money.text(held) or nil }
  )
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function diagnose(who, name)
  local other = name == "" and (fights.opponent(who) or who) or who:choose("NAME")
  if not other then return text.refuse("nobody_here") end
  local left = 1
  if vitals.is_mortal(other) then
    local hp, most = vitals.settle(other)
    left = hp / math.max(1, most)
  end
  for _, state in ipairs(STATES) do
    if left >= state[1] then
      return text.tell(who, "diagnose." .. state[2], { who = text.the(other) })
    end
  end
end

---@param who Entity
---@return boolean|"pass"|nil, string?
local function report(who)
  if not vitals.is_mortal(who) or who:is_restricted("play") then return "pass" end
  vitals.settle(who)
  local pools = {}
  for _, pool in ipairs(vitals.pools) do
    local figures = { now = who:get(pool, 0), most = who:get("max_" .. pool), pool = pool }
    if figures.most then pools[#pools + 1] = world.message("condition.pool", figures) end
  end
  local content = world.message("condition.report", { list = text.join(pools) })
  world.raise({ type = "AttemptSay", who = who, content = content })
  text.tell(who, "condition.hint")
end

---@param who Entity
local function levels(who)
  local level = who:effective("level")
  local last, owed = math.min(level + LEVELS_SHOWN, settings.get("max_level")), -who:get("xp", 0)
  if level >= last then text.tell(who, "levels.top") end
  for coming = level + 1, last do
    owed = owed + experience.needed(coming - 1, who)
    text.tell(who, "levels.line", { level = coming, xp = owed })
  end
end

---@type Command[]
return {
  { name = "gold", aliases = { "money" }, yields = true, syntax = "", run = gold },
  {
    name = "diagnose",
    yields = true,
    syntax = "[NAME]",
    run = diagnose,
    acts_on = {
      NAME = { "characters", applies = function(_, other) return vitals.is_mortal(other) end },
    },
  },
  { name = "levels", yields = true, syntax = "", run = levels },
  {
    name = "report",
    syntax = "",
    help = world.message("help.report_health"),
    unlisted = true,
    run = report,
  },
}
