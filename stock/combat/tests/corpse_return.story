Ann: pit
Ann: kill ogre
wait until Ann sees: You die.
Ann disconnects
wait 1h
Ann connects
wait until Ann sees: Your corpse has found its way to you.
Ann: loot
Ann sees: 50 coins
