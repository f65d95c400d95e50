return { run = function(who) return require("quests").start(who, "errand") end }
