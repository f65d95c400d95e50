-- Sitting, resting and sleeping. One who stands has no attribute and no logic of this kit.
local Deed = require("deed")
local contact = require("contact")
local fights = require("fights")
local roles = require("roles")
local text = require("text")

local positions = {}

---@alias Position "standing"|"sitting"|"resting"|"sleeping"

positions.all = { "standing", "sitting", "resting", "sleeping" }

local HEALING = { standing = 1, sitting = 1.5, resting = 2, sleeping = 3 }

positions.declares = {
  character = {
    {
      "posture",
      "choice",
      "Its position",
      choices = positions.all,
      default = "resting",
      logic = "reclining",
    },
  },
  world = {
    {
      "position_healing",
      "table",
      "How many times faster each position heals. The default is "
        .. "`{standing: 1, sitting: 1.5, resting: 2, sleeping: 3}`",
      closed = true,
      fields = {
        { "standing", "number", min = 0 },
        { "sitting", "number", min = 0 },
        { "resting", "number", min = 0 },
        { "sleeping", "number", min = 0 },
      },
    },
  },
}

---@param who Entity
---@return Position
function positions.get(who)
  return who:has_logic("reclining") and who:effective("posture") or "standing"
end

---@param who Entity
---@return number factor
function positions.healing(who)
  local position = positions.get(who)
  return tonumber(world.get({ "position_healing", position })) or HEALING[position]
end

---Brings what the room shows after its name up to date.
---@param who Entity
function positions.label(who)
  local position = positions.get(who)
  local labels = { who:default("name_suffix") }
  if position ~= "standing" then
    labels[#labels + 1] = world.message("position.label." .. position)
  end
  who:set("name_suffix", labels[1] and table.concat(labels, " "))
end

---Puts it in a position, with no questions and no message.
---@param who Entity
---@param position Position
---@return true
function positions.set(who, position)
  local old = positions.get(who)
  if old == position then return true end
  who:set("posture", position ~= "standing" and position or nil)
  roles.set(who, "reclining", position ~= "standing")
  positions.label(who)
  return Deed.new({ who = who, position = position, old = old }, who)
    :send({ type = "ChangePosition" })
end

---@param who Entity
---@param position Position
---@return boolean, string?
local function check_change(who, position)
  return Deed.new({ who = who, position = position }, who)
    :permits({ type = "CanChangePosition" }, function()
      if positions.get(who) == position then return text.refuse("position.already." .. position) end
      if position ~= "standing" and fights.opponent(who) then
        return text.refuse("position.fighting")
      end
      return true
    end)
end

---@param who Entity
---@param position Position
---@return boolean, string?
function positions.take(who, position)
  local allowed, reason = check_change(who, position)
  if not allowed then return false, reason end
  if positions.get(who) == "sleeping" then text.narrate(who, "position.waking") end
  text.narrate(who, "position." .. position)
  return positions.set(who, position)
end

---@param who Entity
---@param sleeper Entity
---@return boolean, string?
function positions.wake(who, sleeper)
  if who == sleeper then
    if positions.get(who) ~= "sleeping" then return text.refuse("position.awake") end
    return positions.take(who, "standing")
  end
  local allowed, reason = Deed.new({ who = who, sleeper = sleeper }, sleeper, who)
    :permits({ type = "CanWake" }, function()
      if positions.get(sleeper) == "sleeping" then return contact.allows(who, sleeper, "deed") end
      return text.refuse_about("position.not_asleep", sleeper)
    end)
  if not allowed then return false, reason end
  if not check_change(sleeper, "sitting") then
    return text.refuse_about("position.too_deep", sleeper)
  end
  positions.set(sleeper, "sitting")
  text.narrate(who, "position.rouse", nil, sleeper)
  return true
end

return positions
