-- One of a household, who fights whoever is fighting another of it.
local combat = require("combat")
local fights = require("fights")
local following = require("following")
local lists = require("lists")
local npcs = require("npcs")
local rules = require("dg_rules")
local text = require("text")

local PACE = 10 -- seconds

---@param self Entity
---@param who Entity?
---@param attribute string
---@return boolean
local function is_among(self, who, attribute)
  return who ~= nil and who ~= self and lists.has(self:get(attribute, {}), rules.vnum(who))
end

---@param self Entity
local function shield(self)
  for _, foe in ipairs(self.room.characters) do
    local ward = fights.opponent(foe)
    local is_threat = foe ~= self and is_among(self, ward, "shields")
    if ward and is_threat and combat.check_target(self, foe) then
      local names = { who = text.the(self), target = text.the(ward) }
      self.room:tell(world.message("special.rescue", names))
      fights.begin(foe, self)
      return fights.begin(self, foe)
    end
  end
end

local retainer = npcs.attentive("KeepWatch", function() return PACE end, function(self)
  if not rules.is_awake(self) then return end
  shield(self)
  local foe = fights.opponent(self)
  if foe then
    local spell = world.pick(self:get("battle_spells", {}))
    if spell then rules.cast(self, spell, spell == "heal" and self or foe) end
    return
  end
  for _, other in ipairs(self.room.characters) do
    if other ~= self and is_among(self, fights.opponent(other), "household") then
      world.try({ type = "AttemptSay", who = self, content = self:effective("battle_cry") })
      combat.attack(self, other)
      return
    end
  end
end)

function retainer.LeaveRoom(self, event)
  if not self:get("leader") and is_among(self, event.who, "shields") then
    following.start(self, event.who)
  end
end

retainer.declares = {
  character = {
    { "household", "list of integer", "The numbers of the mobs that it defends" },
    { "shields", "list of integer", "Those whom it follows, and whose place it takes in a fight" },
    { "battle_cry", "text", "What it says as it joins in", default = "To arms!" },
    { "battle_spells", "list of text", "The spells that it casts in a fight" },
  },
}

return retainer
