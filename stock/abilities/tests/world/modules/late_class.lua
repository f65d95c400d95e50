-- A story cannot answer the menu, so its players choose a class in the game.
require("classes")
require("creation").remove("class")

return {}
