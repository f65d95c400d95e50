local recall = require("recall")

---@type Command
return { yields = true, syntax = "", run = function(who) return recall.go(who) end }
