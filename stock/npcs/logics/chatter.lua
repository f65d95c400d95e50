local fights = require("fights")
local lists = require("lists")
local npcs = require("npcs")

---@param self Entity
---@return number
local function delay(self)
  return npcs.about(self:effective("chatter_every"))
end

local chatter = npcs.attentive("Chatter", delay, function(self)
  local line = world.pick(lists.of(self:get("lines")))
  if not line or fights.opponent(self) then return end
  local emote = tostring(line):match("^:%s*(.+)")
  local kind = emote and "AttemptEmote" or "AttemptSay"
  world.try({ type = kind, who = self, content = emote or tostring(line) })
end)

chatter.declares = {
  character = {
    {
      "lines",
      "list of text",
      "The lines that it says, picked at random. A line that starts with `:` is an emote",
    },
    { "chatter_every", "time", "About how often it speaks", default = "45s" },
  },
}

return chatter
