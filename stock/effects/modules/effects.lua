-- Timed effects, as data/effects.yaml defines them.
local Deed = require("deed")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local effects = {}

---@class Effect
---@field name? string
---@field duration Duration
---@field begins? string
---@field ends? string
---@field hp? integer
---@field every Duration
---@field cures? string|string[]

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
    { "cures", "list of data/effects", "Other effects that this one ends" },
  },
})

---@param who Entity
---@param name string
---@return boolean, string?
function effects.remove(who, name)
  if not who:get({ "effects", name }) then return text.refuse("effects.absent") end
  who:set({ "effects", name }, nil)
  who:cancel("end of " .. name)
  who:cancel("pulse of " .. name)
  roles.set(who, "affected", next(who:get("effects", {})))
  local kind = effects.kinds[name]
  if kind and kind.ends then who:tell(kind.ends) end
  return Deed.new({ who = who, effect = name }, who):send({ type = "EffectEnd" })
end

---@param who Entity
---@param name string
---@param duration? Duration
---@return boolean, string?
function effects.apply(who, name, duration)
  local kind = effects.kinds[name] or error(("data/effects.yaml has no %q"):format(name), 2)
  local deed = Deed.new({ who = who, effect = name }, who)
  local allowed, reason = deed:ask({ type = "CanAffect" })
  if not allowed then return false, reason end

  if kind.begins then who:tell(kind.begins) end
  for _, cured in ipairs(lists.of(kind.cures)) do
    effects.remove(who, cured)
  end
  who:set({ "effects", name }, true)
  roles.set(who, "affected", true)
  who:after(duration or kind.duration, { type = "WearOff", effect = name }, "end of " .. name)
  if kind.hp and not who:remaining("pulse of " .. name) then
    who:every(kind.every, { type = "Pulse", effect = name }, "pulse of " .. name)
  end
  return deed:send({ type = "Affect" })
end

---@param who Entity
---@return {key: string, name: string, remaining: number}[]
function effects.active(who)
  local active = {}
  for i, key in ipairs(lists.keys(who:get("effects"))) do
    local name = effects.kinds[key] and effects.kinds[key].name or key
    active[i] = { key = key, name = name, remaining = who:remaining("end of " .. key) or 0 }
  end
  return active
end

return effects
