local text = require("text")

local function refuse()
  return text.refuse("effects.blind")
end

---@type Logic
return { CanLook = refuse, CanSeeAround = refuse }
