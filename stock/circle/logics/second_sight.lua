-- A character, while it can see alignment or magic.
---@type Logic
return { ShowRoom = require("circle_view").show }
