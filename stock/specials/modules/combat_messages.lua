-- The old game's own words for spells and skills, and for blows that miss or kill.
local fighting = require("circle_combat")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

local LINES = {
  { "you", "text", "What the attacker sees" },
  { "target", "text", "What the victim sees" },
  { "others", "text", "What others in the room see" },
}

local data = world.data("combat_messages", {
  "table",
  default = {},
  fields = {
    {
      "sets",
      "list of table",
      "Of several for one attack, one is picked at random",
      fields = {
        { "attack", "text", "An ability's key, or a verb such as `slash`", required = true },
        { "hit", "table", "For harm that does not kill", fields = LINES },
        { "miss", "table", "For a miss", fields = LINES },
        { "death", "table", "For a kill", fields = LINES },
        { "god", "table", "For an immortal victim. It is not used", fields = LINES },
      },
    },
  },
})

local by_attack = {} ---@type table<string, table[]>
for _, set in ipairs(data.sets or {}) do
  by_attack[set.attack] = by_attack[set.attack] or {}
  table.insert(by_attack[set.attack], set)
end

---@param attack string
---@param outcome "hit"|"miss"|"death"
---@param who Entity
---@param victim Entity
---@return boolean is_told
local function tell(attack, outcome, who, victim)
  local lines = by_attack[attack] and world.pick(by_attack[attack])[outcome]
  if not lines or not lines.you or not who.room or who == victim then return false end
  local weapon = select(2, stats.damage(who))
  local names = { who = text.the(who), target = text.the(victim) }
  names.weapon = weapon or world.message("special.hands")
  local subjects = { who = who, target = victim }
  who:tell(world.fill(lines.you, names, subjects))
  if lines.target then victim:tell(world.fill(lines.target, names, subjects)) end
  if lines.others then
    who.room:tell(world.fill(lines.others, names, subjects), { except = { who, victim } })
  end
  return true
end

local DEAD = -11 -- hit points

---@param victim Entity
---@param damage? number
---@return "hit"|"miss"|"death"
local function outcome_of(victim, damage)
  if not damage or damage <= 0 then return "miss" end
  return vitals.settle(victim) - victim:get("wounds", 0) - damage <= DEAD and "death" or "hit"
end

if next(by_attack) then
  world.extend("combat", {
    announce = function(original, who, victim, damage, weapon)
      local outcome = outcome_of(victim, damage)
      if outcome ~= "hit" and tell(fighting.attack(who), outcome, who, victim) then return end
      return original(who, victim, damage, weapon)
    end,
  })

  world.extend("body_outcomes", {
    announce = function(original, use, target, damage)
      if tell(use.key, outcome_of(target, damage), use.who, target) then return end
      return original(use, target, damage)
    end,
  })

  world.extend("abilities", {
    announce = function(original, use, field)
      if field == "messages" and use.ability.command and by_attack[use.key] then return end
      local victim = field == "fails" and use.ability.command and use.targets[1]
      if victim and victim.kind == "character" and tell(use.key, "miss", use.who, victim) then
        return
      end
      return original(use, field)
    end,
  })
end

return {}
