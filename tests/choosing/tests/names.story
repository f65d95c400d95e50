# The noun of a name beats another of its words, and a word beats the start of one.
Ann: s
Ann: consider gob
Ann sees: goblin
Ann: kill rat
Ann sees: Which do you mean: a brown rat (1.rat), or a grey rat (2.rat)?
Ann: look 2.rat
Ann sees: A grey rat
Ann: hit dog
Ann sees: You attack the black dog!
