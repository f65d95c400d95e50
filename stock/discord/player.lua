local discord = require("discord")

---@type Logic
return {
  Welcome = function()
    discord.wake()
  end,
  Channel = function(self, event)
    if event.who == self then discord.hear(self, event.channel, event.content) end
  end,
}
