-- A portal that no list of exits shows. Those who know of it can still name it and use it.
---@type Logic
local secret = {}

secret.declares = {
  portal = {
    { "secret_way", "text", "The one direction in which it is secret. Without this, it is in all" },
  },
}

function secret.CanNotice(self, event)
  return self:get("secret_way", event.direction) ~= event.direction
end

return secret
