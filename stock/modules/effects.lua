-- Timed effects, as data/effects.yaml defines them.
local Deed = require("deed")
local lists = require("lists")
local roles = require("roles")
local text = require("text")

local effects = {}

effects.refers = { ["data/effects:*.cures"] = "data/effects" }

---@class Effect
---@field name? string
---@field duration? Duration
---@field begins? string
---@field ends? string
---@field hp? integer
---@field every? Duration
---@field cures? string|string[]

---@type table<string, Effect>
effects.kinds = world.data("effects") or {}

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
  who:after(duration or kind.duration or 60, { type = "WearOff", effect = name }, "end of " .. name)
  if kind.hp and not who:remaining("pulse of " .. name) then
    who:every(kind.every or 5, { type = "Pulse", effect = name }, "pulse of " .. name)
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
