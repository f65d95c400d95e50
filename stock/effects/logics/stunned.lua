-- A character who can see and hear, but do nothing.
local helpless = require("helpless")
local text = require("text")

local function refusal()
  return text.refuse("effects.stunned")
end

local stunned = helpless.logic(refusal)
stunned.CanChangePosition = stunned.CanAttack

return stunned
