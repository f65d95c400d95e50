-- A character, while it is in a fight.
local combat = require("combat")
local fights = require("fights")
local text = require("text")

---@type Logic
local fighting = { Round = combat.take_turn }

function fighting.CanLeaveRoom(self)
  if fights.opponent(self) then return text.refuse("fighting.no_leaving") end
end

function fighting.CanQuit(self)
  if fights.opponent(self) then return text.refuse("fighting.no_quitting") end
end

function fighting.CanTalk(self)
  if fights.opponent(self) then return text.refuse("fighting.no_talking") end
end

return fighting
