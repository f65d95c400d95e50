-- A region whose new mobs and objects get their special procedures.
local specials = require("specials")

---@type Logic
return {
  SpawnCharacter = function(_, event) specials.bestow(event.character) end,
  SpawnItem = function(_, event) specials.bestow(event.item) end,
}
