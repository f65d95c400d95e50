local spoils = require("spoils")
local text = require("text")

---@type Command
return {
  yields = true,
  syntax = "AMOUNT",
  usage = "split N",
  example = "split 30",
  run = function(who, words)
    local amount = math.tointeger(tonumber(words:match("^%d+")))
    if not amount then return text.refuse("command.usage", { usage = "split N" }) end
    return spoils.split(who, amount)
  end,
}
