-- The kit gives this to the region of the start room.
local discord = require("discord")

---@type Logic
return {
  DiscordTurn = function(self)
    discord.take_turn(self)
  end,
  DiscordAnswer = function(self, answer)
    discord.take_answer(self, answer)
  end,
}
