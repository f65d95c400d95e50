-- Makes the player a master of every ability, in a class.
local book = require("ability_book")

return {
  syntax = "CLASS LEVEL",
  run = function(who, _, call)
    who:set("class", call[1])
    who:set("level", tonumber(call[2]))
    for _, key in ipairs(book.keys) do
      who:set({ "abilities", key }, 95)
    end
    for _, name in ipairs({ "hp", "max_hp", "mp", "max_mp" }) do
      who:set(name, 5000)
    end
  end,
}
