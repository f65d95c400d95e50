-- A player, while they have aliases. What one stands for is not looked at again, so none can loop.
---@type Logic
local aliases = {}

function aliases.Input(self, event)
  local word, rest = event.content:match("^(%S+)%s*(.*)$")
  local line = word and self:get({ "aliases", world.fold(word) })
  if not line then return end
  if not line:find("$*", 1, true) then line = line .. " $*" end
  for command in line:gmatch("[^;]+") do
    local content = command
      :gsub("%$%*", function()
        return rest
      end)
      :match("^%s*(.*%S)")
    -- Each is a task of its own, so that ten stall the others no longer than one.
    if content then self:queue(content) end
  end
  return true
end

return aliases
