Ann: pit
Bob: pit
Ann: kill ogre
wait 4s
Ann sees: You die.
Ann sees: The Hub
Bob sees: Ann dies.
Ann: items
Ann does not see: coins
Bob: loot
Bob sees: Only Ann may take from it.
restart
wait 1h
Ann: pit
Ann: loot
Ann sees: You take 50 coins from the corpse of Ann.
wait 5m
Ann sees: The corpse of Ann crumbles away.

Ann: out
Ann: chasm
Ann sees: You die.
Ann: items
Ann sees: 50 coins

# A dropped link is no way out of a fight.
Bob: look
Ann: pit
Ann: kill ogre
Ann disconnects
wait 5s
Bob sees: Ann dies.
wait 1m
Bob: who
Bob does not see: Ann
Ann: look
Ann sees: The Hub
