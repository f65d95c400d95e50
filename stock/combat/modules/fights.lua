-- Who is fighting whom. Each fighter has its own timer and a set of foes, so a round costs the same
-- however many fights there are.
local lists = require("lists")
local roles = require("roles")
local settings = require("settings")

local fights = {}

---Whom it would strike next, or nil if none of its foes is here.
---@param who Entity
---@return Entity?
function fights.opponent(who)
  local room = who:has_logic("fighting") and who.room
  if not room then return nil end
  local target = who:get("target")
  if target and target.room == room and who:get({ "foes", target.id }) then return target end
  local foes = who:get("foes", {})
  for _, id in ipairs(lists.keys(foes)) do
    if foes[id].room == room then return foes[id] end
  end
end

---@param who Entity
---@param foe Entity
local function turn_on(who, foe)
  if not fights.opponent(who) then
    who:set("target", foe)
    who:every(settings.get("round"), "Round")
  end
  who:set({ "foes", foe.id }, foe)
  roles.set(who, "fighting", true)
end

---@param who Entity
---@param victim Entity
function fights.begin(who, victim)
  turn_on(who, victim)
  turn_on(victim, who)
  who:set("target", victim)
end

---Takes it out of all its fights.
---@param who Entity
function fights.leave(who)
  local foes = who:get("foes", {})
  for _, id in ipairs(lists.keys(foes)) do
    foes[id]:set({ "foes", who.id }, nil)
  end
  who:set("foes", nil)
  who:set("target", nil)
  who:cancel("Round")
  roles.set(who, "fighting", false)
end

return fights
