local classes = require("classes")
local devices = require("devices")
local text = require("text")
local training = require("training")

---@type Logic
local player = { LevelUp = training.advance }

function player.Welcome(self)
  for _, calling in ipairs(classes.callings) do
    if not classes.of(self, calling) and classes.choices(calling)[1] then
      text.tell(self, "calling.missing." .. calling)
    end
  end
end

-- The change redraws the windows that show the ability.
function player.Cooled(self, event)
  self:set({ "cooldowns", event.ability }, nil)
end

function player.Drink(self, event)
  if event.item:get("potion") then devices.drink(self, event.item) end
end

return player
