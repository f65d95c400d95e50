-- New players start at once, and choose a class later, at the guildhall.
-- Delete this file to have them asked as they make their character.
require("classes")
require("creation").remove("class")

return {}
