-- An NPC that bars exits. Bystanders are not asked about a move, so it marks the players it meets.
local npcs = require("npcs")
local roles = require("roles")

---@type Logic
local guard = {}

guard.declares = {
  character = {
    { "guards", "list of text", "The directions in which it lets no player pass" },
    { "pass", "item template", "A player who has this item may pass" },
    { "refusal", "text", "The message for a player who may not pass" },
  },
}

function guard.Start(self)
  for _, who in ipairs(npcs.company(self)) do
    roles.set(who, "challenged", true)
  end
end

function guard.EnterRoom(self, event)
  if event.who == self then guard.Start(self, event) end
  if event.who.is_player then roles.set(event.who, "challenged", true) end
end

return guard
