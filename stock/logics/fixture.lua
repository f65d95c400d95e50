local text = require("text")

---@type Logic
local fixture = {}

function fixture.CanGetItem(self)
  if self:get("refusal") then return false, self:get("refusal") end
  return text.refuse_about("fixture.fixed", self)
end

return fixture
