local text = require("text")

---@type Logic
local fixture = {}

fixture.declares = {
  item = {
    { "refusal", "text", "The message for a player who tries to pick it up" },
  },
}

function fixture.CanGetItem(self)
  if self:get("refusal") then return false, self:get("refusal") end
  return text.refuse_about("fixture.fixed", self)
end

return fixture
