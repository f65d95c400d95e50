local text = require("text")

---@type Logic
local trainer = {}

trainer.declares = {
  character = {
    { "teaches", "list of data/abilities", "What it teaches. The default is everything" },
    { "pupils", "list of data/classes", "The classes that it teaches. The default is all" },
    { "fee", "integer", "The money that it takes for each practice", default = 0, min = 0 },
  },
}

function trainer.Look(self, event)
  text.tell(event.who, "practice.hint", { name = text.the(self) })
end

return trainer
