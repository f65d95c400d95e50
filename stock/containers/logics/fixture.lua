local text = require("text")

---@type Logic
local fixture = {}

fixture.declares = {
  item = {
    { "refusal", "text", "What those who try to pick it up are told" },
  },
}

function fixture.CanGetItem(self)
  if self:get("refusal") then return false, self:get("refusal") end
  return text.refuse_about("fixture.fixed", self)
end

return fixture
