-- A player, while `automap` is on.
---@type Logic
return { ShowRoom = require("circle_view").show }
