-- The way out of anywhere.
local Deed = require("deed")
local settings = require("settings")
local text = require("text")

local recall = {}

recall.declares = {
  world = {
    { "recall_room", "room", "Where `recall` leads. The default is `revival_room`, or `start`" },
  },
  ["room, region"] = {
    { "no_recall", "boolean", "With true, nobody can `recall` from here" },
  },
}

---@param _who Entity
---@return Entity room
function recall.destination(_who)
  local key = settings.get("recall_room") or settings.get("revival_room")
  return world.find("room", key or "") or world.setting("start")
end

---@param who Entity
---@return boolean, string?
function recall.go(who)
  local room = recall.destination(who)
  local deed = Deed.new({ who = who, from = who.room, to = room }, who)
  local allowed, reason = deed:permits({ type = "CanRecall" }, function()
    if who.room == room then return text.refuse("recall.there") end
    if not who.room or who.room:effective("no_recall") or who.region:effective("no_recall") then
      return text.refuse("recall.barred")
    end
    return true
  end)
  if not allowed then return false, reason end
  text.tell(who, "recall.you")
  world.raise({ type = "AttemptTransport", who = who, room = room })
  return deed:send({ type = "Recall" })
end

return recall
