# A smuggler has something new to do at level 3, as the other classes have.
rolls are middle
Ann is a builder
Ann: west;west;south
Ann: class smuggler
Ann: goto marsh/causeway
Ann: spawncharacter rat
Ann: modifyattribute me level 3
Ann: fling rat
Ann sees: You fling salt at
Ann: inspect rat
Ann sees: blind
