-- A player, while they have aliases. What one stands for is not looked at again, so none can loop.
local text = require("text")

local MAX_LINE = 4096 -- as for one that is typed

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
    if content and #content > MAX_LINE then
      text.tell(self, "input.too_long")
    elseif content then
      self:queue(content) -- a task of its own, which counts against the player's rate
    end
  end
  return true
end

return aliases
