# A logic on the room hears every verb, and can refuse it.
Ann is a builder
Ann: market
Ann: addlogic here witness
Ann: modifyattribute here veto CanBuy
Ann: buy sword
Ann sees: Vetoed.
Ann: modifyattribute here veto CanWear
Ann: buy sword
Ann sees: (Buy 22)
Ann: wield sword
Ann sees: Vetoed.
Ann: sell sword
Ann sees: (Sell 10)
Ann: spawnitem box
Ann: get box
Ann: put coins in box
Ann sees: (PutItem seen)
Ann: modifyattribute here veto CanTakeItem
Ann: get coins from box
Ann sees: Vetoed.
Ann: get loaf
Ann: eat loaf
Ann sees: (Eat seen)
Ann: spawncharacter rat
Ann: modifyattribute here veto CanAttack
Ann: kill rat
Ann sees: Vetoed.
Ann: modifyattribute here veto CanDie
Ann: kill rat
Ann sees: (Attack seen)
wait 6s
Ann sees: (Hit seen)
Ann does not see: dies
Ann: modifyattribute here veto nothing
Ann: addlogic me witness
wait 2s
Ann sees: (Death seen)
Ann sees: (Kill rat)
