# The quicker one opens the fight, and the other goes first in each round. Every blow lands.
rolls are 4
Ann is an admin
Ann: south
Ann: eval me:set("dexterity", 18)
Ann: eval me:set("hp", 1)
Ann: kill goat
Ann sees: You hit the goat
Ann does not see: bites
wait 2s
Ann sees: You are knocked senseless
Ann does not see: You hit

Ann: eval require("fights").leave(me)
Ann: eval require("circle_wounds").close(me)
Ann: eval me:set("hp", 20)
Ann: eval me:set("dexterity", 3)
Ann: eval me:find("goat"):set("hp", 1)
Ann: kill goat
Ann sees: The goat bites you
Ann does not see: You hit
wait 2s
Ann sees: The goat is knocked senseless
Ann does not see: bites
