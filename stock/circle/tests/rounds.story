# Whoever is struck first strikes first in each round. The quicker one opens the fight.
rolls are 4
Ann is an admin
Ann: south
Ann: eval me:set("dexterity", 3)
Ann: kill goat
Ann sees: The goat bites you
Ann does not see: You hit
wait 2s
Ann sees: You hit the goat
Ann sees: The goat bites you
