-- Timed effects, as data/effects.yaml defines them.
local Deed = require("deed")
local lists = require("lists")
local positions = require("positions")
local roles = require("roles")
local text = require("text")
local vitals = require("vitals")

local effects = {}

---@class Effect
---@field name? string
---@field duration Duration
---@field begins? string
---@field ends? string
---@field hp? integer
---@field every Duration
---@field cures? string|string[]
---@field adds? table<string, number>
---@field flags? string|string[]
---@field logics? string|string[]
---@field position? Position
---@field broken_by? string|string[]

---One giving of an effect.
---@class Dose
---@field strength? number Multiplies the effect's numbers. The default is 1
---@field adds? table<string, number> In place of the effect's numbers of the same names
---@field by? Entity Who gave it, and so answers for its harm
---@field lasts? number The seconds left, while it is being compared or waits its turn

---@type table<string, Effect>
effects.kinds = world.data("effects", {
  "map of table",
  default = {},
  fields = {
    { "name", "text", "The name that `effects` shows. The default is the effect's key" },
    { "duration", "time", "How long it lasts", default = "1m" },
    { "begins", "text", "The message when it begins" },
    { "ends", "text", "The message when it ends" },
    {
      "hp",
      "number",
      "Hit points that it adds at each interval. A negative number takes them away",
    },
    { "every", "time", "The interval for `hp`", default = "5s" },
    { "accuracy", "number", "Added to the character's `accuracy`" },
    { "armour", "number", "Added to the character's `armour`" },
    { "power", "number", "Added to the character's `power`" },
    { "night_vision", "boolean", "Whether it lets the character see in the dark" },
    {
      "adds",
      "map of number",
      "Added to any stats, as in `{strength: 2, resistance: 50, max_hp: 10}`",
    },
    { "flags", "list of text", "Qualities that it gives, such as `see_invisible`" },
    { "logics", "list of text", "Logics that the character has while it lasts" },
    { "position", "choice", "The position that it puts the character in", choices = positions.all },
    {
      "broken_by",
      "list of choice",
      "What ends it early: the character's attacking or moving, or harm done to it",
      choices = { "attacking", "moving", "harm" },
    },
    { "cures", "list of data/effects", "Other effects that this one ends" },
  },
})

---@param stored Dose|true A plain dose is stored as true
---@return Dose
local function as_dose(stored)
  return stored == true and {} or stored --[[@as Dose]]
end

---What a dose of an effect adds to a stat, or true if it gives that flag.
---@param key string
---@param stored Dose|true
---@param stat string
---@return number|boolean|nil
function effects.gives(key, stored, stat)
  local kind, dose = effects.kinds[key], as_dose(stored)
  if not kind then return nil end
  local value = dose.adds and dose.adds[stat] or kind.adds and kind.adds[stat] or kind[stat]
  if type(value) == "number" then return value * (dose.strength or 1) end
  return value or kind.flags and lists.has(lists.of(kind.flags), stat) or nil
end

---@param who Entity
---@param name string
---@return Dose?
function effects.dose(who, name)
  local stored = who:get({ "effects", name })
  return stored and as_dose(stored)
end

---How much a dose does, to compare it with another of the same effect.
---@param name string
---@param dose Dose
---@return number
local function potency(name, dose)
  local kind, counted, sum = effects.kinds[name], {}, 0
  for _, numbers in ipairs({ dose.adds or {}, kind.adds or {}, kind }) do
    for _, stat in ipairs(lists.keys(numbers)) do
      local is_stat = type(numbers[stat]) == "number" and stat ~= "duration" and stat ~= "every"
      if is_stat and not counted[stat] then sum = sum + math.abs(numbers[stat]) end
      counted[stat] = true
    end
  end
  return math.max(1, sum) * (dose.strength or 1)
end

---Gives it the logics that its effects call for, and takes back only those that an effect gave.
---@param who Entity
---@param active table<string, Dose|true>
local function lend_logics(who, active)
  local lent, wanted = who:get("lent_logics", {}), {}
  for key in pairs(active) do
    for _, logic in ipairs(lists.of(effects.kinds[key] and effects.kinds[key].logics)) do
      wanted[logic] = lent[logic] or not who:has_logic(logic) or nil
    end
  end
  who:set("lent_logics", next(wanted) and wanted or nil)
  for _, logic in ipairs(lists.keys(lent)) do
    if not wanted[logic] then roles.set(who, logic, false) end
  end
  for _, logic in ipairs(lists.keys(wanted)) do
    roles.set(who, logic, true)
  end
end

---Gauges read a pool's size from its attribute, so what effects add is kept in that.
---@param who Entity
---@param active table<string, Dose|true>
local function lend_points(who, active)
  for _, pool in ipairs(vitals.pools) do
    local size, lent, wanted = "max_" .. pool, who:get({ "lent_points", pool }, 0), 0
    for key, stored in pairs(active) do
      wanted = wanted + math.floor(tonumber(effects.gives(key, stored, size)) or 0)
    end
    if wanted ~= lent and who.kind == "character" and vitals.is_mortal(who) then
      vitals.settle(who)
      local own = who:get(size, 0) - lent
      local most = math.max(pool == "hp" and 1 or 0, own + wanted)
      who:set({ "lent_points", pool }, most ~= own and most - own or nil)
      who:set(size, most)
      who:set(pool, math.min(who:get(pool, 0), most))
      vitals.mend(who)
    end
  end
end

---Puts the first of the doses in force. The others wait for it to end.
---@param who Entity
---@param name string
---@param doses Dose[] From the strongest to the longest
local function administer(who, name, doses)
  local first = table.remove(doses, 1)
  who:cancel("end of " .. name)
  if first then
    if first.lasts < math.huge then
      who:after(first.lasts, { type = "WearOff", effect = name }, "end of " .. name)
    end
    for _, dose in ipairs(doses) do
      dose.lasts = dose.lasts < math.huge and dose.lasts - first.lasts or nil
    end
    first.lasts = nil
  end
  who:set({ "effects", name }, first and (next(first) and first or true))
  if doses[1] or who:get("waiting_effects") then
    who:set({ "waiting_effects", name }, doses[1] and doses)
  end
  world.refresh_feed(who, "Char.Effects") -- a renewal changes only a timer
  local active = who:get("effects", {})
  roles.set(who, "affected", next(active))
  lend_logics(who, active)
  lend_points(who, active)
end

---The doses that wait, each with its time counted from `start` seconds ago.
---@param who Entity
---@param name string
---@param start number
---@return Dose[]
local function waiting(who, name, start)
  local doses = who:get({ "waiting_effects", name }, {})
  for _, dose in ipairs(doses) do
    dose.lasts = start + (dose.lasts or math.huge)
  end
  return doses
end

---Its doses with a new one, less each that another both outdoes and outlasts.
---@param who Entity
---@param name string
---@param new Dose
---@return Dose[]
local function merged(who, name, new)
  local current = effects.dose(who, name)
  if not current then return { new } end
  current.lasts = who:remaining("end of " .. name) or math.huge
  local doses = { current, new, table.unpack(waiting(who, name, current.lasts)) }
  table.sort(doses, function(a, b)
    local lead = potency(name, a) - potency(name, b)
    return lead > 0 or lead == 0 and a.lasts > b.lasts
  end)
  local longest = -1
  return lists.filter(doses, function(dose)
    local outlasts = dose.lasts > longest
    longest = math.max(longest, dose.lasts)
    return outlasts
  end)
end

---@param who Entity
---@param name string
---@return boolean, string?
function effects.remove(who, name)
  if not who:get({ "effects", name }) then return text.refuse("effects.absent") end
  who:cancel("pulse of " .. name)
  administer(who, name, {})
  local kind = effects.kinds[name]
  if kind and kind.ends then who:tell(kind.ends) end
  return Deed.new({ who = who, effect = name }, who):send({ type = "EffectEnd" })
end

---Ends the dose that is in force. A weaker one that lasts longer takes over.
---@param who Entity
---@param name string
function effects.wear_off(who, name)
  local doses = waiting(who, name, 0)
  if doses[1] then return administer(who, name, doses) end
  effects.remove(who, name)
end

---Ends the effects that this breaks.
---@param who Entity
---@param cause "attacking"|"moving"|"harm"
function effects.disturb(who, cause)
  for _, key in ipairs(lists.keys(who:get("effects"))) do
    local kind = effects.kinds[key]
    if kind and lists.has(lists.of(kind.broken_by), cause) then effects.remove(who, key) end
  end
end

---@param who Entity A character, item or room
---@param name string
---@param duration? Duration|false With false, it lasts until it is removed
---@param dose? Dose
---@return boolean, string?
function effects.apply(who, name, duration, dose)
  local kind = effects.kinds[name] or error(("data/effects.yaml has no %q"):format(name), 2)
  local deed = Deed.new({ who = who, effect = name }, who)
  local allowed, reason = deed:ask({ type = "CanAffect" })
  if not allowed then return false, reason end

  if kind.begins then who:tell(kind.begins) end
  for _, cured in ipairs(lists.of(kind.cures)) do
    effects.remove(who, cured)
  end
  dose = dose or {}
  local lasts = duration == false and math.huge or world.seconds(duration or kind.duration)
  local new = { strength = dose.strength, adds = dose.adds, by = dose.by, lasts = lasts }
  administer(who, name, merged(who, name, new))
  if kind.hp and not who:remaining("pulse of " .. name) then
    who:every(kind.every, { type = "Pulse", effect = name }, "pulse of " .. name)
  end
  if kind.position and who.kind == "character" then positions.set(who, kind.position) end
  return deed:send({ type = "Affect" })
end

---@param who Entity
---@return {key: string, name: string, remaining: number}[] `remaining` may be math.huge
function effects.active(who)
  local active = {}
  for i, key in ipairs(lists.keys(who:get("effects"))) do
    local name = effects.kinds[key] and effects.kinds[key].name or key
    local remaining = who:remaining("end of " .. key) or math.huge
    local last = table.remove(waiting(who, key, remaining))
    active[i] = { key = key, name = name, remaining = last and last.lasts or remaining }
  end
  return active
end

return effects
