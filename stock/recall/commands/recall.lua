local recall = require("recall")

---@type Command
return {
  yields = true,
  short = { "rec" },
  syntax = "",
  run = function(who) return recall.go(who) end,
}
