-- Using spells and skills.
local Deed = require("deed")
local amounts = require("amounts")
local book = require("ability_book")
local effects = require("effects")
local equipment = require("equipment")
local contact = require("contact")
local fights = require("fights")
local items = require("items")
local lists = require("lists")
local outcomes = require("outcomes")
local positions = require("positions")
local scores = require("scores")
local targets = require("ability_targets")
local text = require("text")
local training = require("training")
local vitals = require("vitals")

local abilities = {}

local DEPTHS = {}
for depth, position in ipairs(positions.all) do
  DEPTHS[position] = depth
end

---What it takes from each pool. An NPC pays only from the pools that it has.
---@param who Entity
---@param key string
---@return table<string, integer>
function abilities.cost(who, key)
  local cost, level = {}, who:effective("level")
  local seniority = math.max(0, level - (training.level_for(who, key) or level))
  for pool, amount in pairs(book.abilities[key].cost or {}) do
    if who.is_player or who:get(pool) then
      cost[pool] = math.max(0, amounts.roll(amount, who, seniority))
    end
  end
  return cost
end

---@param use Use
---@return number per_cent
function abilities.chance(use)
  return training.skill(use.who, use.key)
end

---Makes the target's saving throw.
---@param use Use
---@param target Entity
---@return boolean
function abilities.saves(use, target)
  local save = use.ability.save
  local defence = target:effective("level") + scores.bonus(target, save.stat)
  local attack = use.level + (save.against and scores.bonus(use.who, save.against) or 0)
  return math.random(100) <= save.chance + 5 * (defence - attack)
end

---The seconds until its cooldown is over.
---@param who Entity
---@param key string
---@return number
function abilities.remaining(who, key)
  return math.max(0, who:get({ "cooldowns", key }, 0) - world.time())
end

---@param who Entity
---@param needs table
---@return boolean, string?
local function check_needs(who, needs)
  if needs.slot and not equipment.worn(who, needs.slot)[1] then
    local key = needs.slot == "weapon" and "ability.needs.weapon" or "ability.needs.slot"
    return text.refuse(key, { name = needs.slot })
  end
  if needs.effect and not effects.dose(who, needs.effect) then
    local kind = effects.kinds[needs.effect]
    return text.refuse("ability.needs.effect", { name = kind and kind.name or needs.effect })
  end
  for _, need in ipairs({ "item", "reagent" }) do
    if needs[need] and not items.has(who, needs[need]) then
      local name = world.find("item template", needs[need]) or needs[need]
      return text.refuse("ability.needs.item", { name = name })
    end
  end
  return true
end

---@param who Entity
---@return boolean, string?
function abilities.check_recovered(who)
  if who:remaining("ability lag") then return text.refuse("ability.lagging") end
  return true
end

---@param who Entity
---@param key string One that it knows
---@param cost table<string, integer>
---@param remaining number
---@return boolean, string?
local function check_state(who, key, cost, remaining)
  local ability = book.abilities[key]
  local position = positions.get(who)
  if DEPTHS[position] > DEPTHS[ability.position] then
    return text.refuse("position.refusal." .. position)
  end
  if ability.fighting ~= nil and ability.fighting ~= (fights.opponent(who) ~= nil) then
    return text.refuse(ability.fighting and "flee.not_fighting" or "position.fighting")
  end
  if remaining > 0 then
    local words = { ability = book.name(key), time = text.duration(remaining) }
    return text.refuse("ability.cooling", words)
  end
  for _, pool in ipairs(lists.keys(cost)) do
    local spare = pool == "hp" and vitals.settle(who) - 1 or who:get(pool, 0)
    if spare < cost[pool] then return text.refuse("ability.lacks." .. pool) end
  end
  return check_needs(who, ability.needs or {})
end

---Whether it could use the ability now, given a target.
---@param who Entity
---@param key string
---@return boolean, string?
function abilities.check_ready(who, key)
  if training.skill(who, key) == 0 then
    local refusal = training.is_open(who, key) and "ability.unlearnt" or "ability.unknown"
    return text.refuse(refusal, { ability = book.name(key) })
  end
  return check_state(who, key, abilities.cost(who, key), abilities.remaining(who, key))
end

---@param use Use
---@return Deed
local function deed_of(use)
  local target = not use.ability.area and use.targets[1] or nil
  local fields = { who = use.who, ability = use.key, target = target, item = use.item }
  return Deed.new(fields, use.item, target and target.kind ~= "room" and target or nil, use.who)
end

---Finds the targets, and asks everyone concerned. It changes nothing.
---@param who Entity
---@param key string
---@param aim? string|Entity
---@param options? {level: number?, item: Entity?, targets: Entity[]?}
---@return Use? use
---@return string? reason
function abilities.prepare(who, key, aim, options)
  local ability = book.abilities[key] or error(("data/abilities.yaml has no %q"):format(key), 2)
  options = options or {}
  if not who.room then return nil, world.message("nobody_here") end
  if not ability.command and (who.room:get("no_magic") or who.region:get("no_magic")) then
    return nil, world.message("ability.no_magic")
  end
  local found, reason = options.targets, nil
  if not found then
    found, reason = targets.find(who, ability, aim)
  end
  if not found then return nil, reason end
  ---@type Use
  local use = {
    who = who,
    key = key,
    ability = ability,
    level = options.level or who:effective("level"),
    item = options.item,
    targets = found,
    is_hostile = targets.is_hostile(ability),
    words = type(aim) == "string" and aim or nil,
  }
  use.targets = lists.filter(found, function(target)
    local allowed, why = outcomes.check(use, target)
    if allowed and ability.needs and ability.needs.surprise and fights.opponent(target) then
      allowed, why = text.refuse_about("ability.needs.surprise", target)
    end
    if allowed and not use.is_hostile then
      allowed, why = contact.allows(use.who, target, "deed")
    end
    reason = reason or why
    return allowed
  end)
  if not use.targets[1] then return nil, reason end
  local allowed, why = deed_of(use):ask({ type = "CanUseAbility" })
  return allowed and use or nil, why
end

---Shows the ability's own lines, or else the usual ones.
---@param use Use
---@param field "messages"|"fails"
function abilities.announce(use, field)
  local who, lines = use.who, use.ability[field]
  local target = not use.ability.area and use.targets[1] or who
  local is_aimed = target ~= who and target.kind ~= "room"
  local words = { ability = book.name(use.key), who = text.the(who), target = text.the(target) }
  local listener = is_aimed and target.kind == "character" and target or nil
  if not lines then
    local sort = use.ability.command and "skill" or "spell"
    local form = field == "fails" and "fails" or is_aimed and "aimed" or "plain"
    return text.narrate(who, ("ability.%s.%s"):format(sort, form), words, listener)
  end
  if lines.target and listener then listener:tell(world.fill(lines.target, words)) end
  if lines.others then
    local except = { who, lines.target and listener or nil }
    who.room:tell(world.fill(lines.others, words), { except = except })
  end
  if target == who then words.target = world.message("ability.yourself") end
  if lines.you then who:tell(world.fill(lines.you, words)) end
end

---Starts the fight that a hostile ability earns, with no blow.
---@param use Use
---@param victim Entity
local function provoke(use, victim)
  local who = use.who
  if not use.is_hostile or victim == who or victim.kind ~= "character" then return end
  if victim.room ~= who.room or not who.room then return end
  effects.disturb(who, "attacking")
  if who:get({ "foes", victim.id }) and fights.opponent(who) then return end
  local opponent = fights.opponent(who)
  fights.begin(who, victim)
  if opponent then who:set("target", opponent) end
  Deed.new({ who = who, victim = victim }, victim, who):send({ type = "Attack" })
end

---Makes it happen, at no cost and with no chance of failing.
---@param use Use
---@return true
function abilities.perform(use)
  local deed = deed_of(use)
  for _, target in ipairs(use.targets) do
    if target.exists and use.who.room then
      local may_save = use.ability.save and target.kind == "character" and target ~= use.who
      use.saved = may_save and abilities.saves(use, target) or false
      if use.saved then text.narrate(use.who, "ability.saved", nil, target) end
      if use.saved or not use.ability.subtle then provoke(use, target) end
      outcomes.run(use, target, use.ability.does)
    end
  end
  return deed:send({ type = "UseAbility" })
end

---Keeps it from using any ability for a moment.
---@param use Use
function abilities.delay(use)
  local is_fight = use.is_hostile or fights.opponent(use.who)
  local lag = world.seconds(use.ability.lag or is_fight and world.effective("round") or 0)
  -- A little short, so that an NPC is ready again when its next round comes.
  if lag > 0 then use.who:after(lag * 0.95, "Recovered", "ability lag") end
end

---@param use Use
---@param has_worked boolean
local function pay(use, has_worked)
  local who, ability = use.who, use.ability
  for pool, amount in pairs(abilities.cost(who, use.key)) do
    who:add(pool, -(has_worked and amount or amount // 2))
  end
  vitals.mend(who)
  abilities.delay(use)
  if ability.cooldown and (has_worked or ability.command) then
    who:set({ "cooldowns", use.key }, world.time() + world.seconds(ability.cooldown))
    who:after(ability.cooldown, { type = "Cooled", ability = use.key }, "cooldown of " .. use.key)
  end
  local reagent = has_worked and ability.needs and ability.needs.reagent
  if reagent then
    local spare = items.gather(who, reagent, 1)[1]
    world.raise({ type = "DestroyItem", item = spare.item, quantity = 1 })
  end
end

---What `cast` and a skill's command do. It returns true even if the attempt fails.
---@param who Entity
---@param key string
---@param aim? string|Entity What was typed, or the target itself
---@return boolean, string?
function abilities.use(who, key, aim)
  local allowed, reason = abilities.check_ready(who, key)
  if allowed then
    allowed, reason = abilities.check_recovered(who)
  end
  if not allowed then return false, reason end
  local use, why = abilities.prepare(who, key, aim)
  if not use then return false, why end
  allowed, reason = abilities.check_ready(who, key) -- those who were asked may have changed things
  if not allowed then return false, reason end

  local has_worked = math.random(100) <= abilities.chance(use)
  pay(use, has_worked)
  abilities.announce(use, has_worked and "messages" or "fails")
  if has_worked then return abilities.perform(use) end
  if not use.ability.area then provoke(use, use.targets[1]) end
  outcomes.run(use, use.targets[1], use.ability.on_failure)
  return deed_of(use):send({ type = "FailAbility" })
end

---"5 mp"
---@param cost table<string, integer>
---@return string
function abilities.cost_text(cost)
  local parts = {}
  for i, pool in ipairs(lists.keys(cost)) do
    parts[i] = world.message("ability.cost." .. pool, { amount = cost[pool] })
  end
  return text.join(parts)
end

---@class UsableAbility
---@field key string
---@field name string
---@field about? string
---@field command string The line that uses it. A target's name may follow
---@field target string The first kind of target that it takes, or "area"
---@field skill integer
---@field cost string
---@field cooldown number Its whole cooldown, in seconds
---@field remaining number
---@field is_ready boolean
---@field reason? string Why it is not ready

---@param who Entity
---@param key string
---@param skill integer
---@return UsableAbility
local function describe(who, key, skill)
  local ability, name = book.abilities[key], book.name(key)
  local cost, remaining = abilities.cost(who, key), abilities.remaining(who, key)
  local is_ready, reason = check_state(who, key, cost, remaining)
  return {
    key = key,
    name = name,
    about = ability.about,
    command = ability.command or ('cast "%s"'):format(world.plain(name)),
    target = ability.area and "area" or lists.of(ability.target)[1],
    skill = skill,
    cost = abilities.cost_text(cost),
    cooldown = world.seconds(ability.cooldown or 0),
    remaining = remaining,
    is_ready = is_ready,
    reason = reason,
  }
end

---All that it can use, for lists and buttons.
---@param who Entity
---@return UsableAbility[]
function abilities.usable(who)
  local list = {}
  for _, key in ipairs(book.keys) do
    local skill = training.skill(who, key)
    if skill > 0 then list[#list + 1] = describe(who, key, skill) end
  end
  return list
end

return abilities
