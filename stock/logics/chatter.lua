local fights = require("fights")
local lists = require("lists")
local npcs = require("npcs")

---@param self Entity
---@return number
local function delay(self)
  return npcs.about(self:get("chatter_every", 45))
end

return npcs.attentive("Chatter", delay, function(self)
  local line = world.pick(lists.of(self:get("lines")))
  if not line or fights.opponent(self) then return end
  local emote = tostring(line):match("^:%s*(.+)")
  local kind = emote and "AttemptEmote" or "AttemptSay"
  world.try({ type = kind, who = self, content = emote or tostring(line) })
end)
