Ann: recall
Ann sees: You are there already.
Ann: inn
Ann: get key
Ann: unlock trapdoor
Ann: open trapdoor
Bob: inn
Bob: down
Ann: close trapdoor
Ann: lock trapdoor
Bob: recall
Bob sees: The Hub

Bob: pit
Bob: kill dummy
Bob: recall
Bob sees: You are in a fight!
Bob does not see: the world turns

Ann is a builder
Ann: modifyattribute here no_recall true
Ann: recall
Ann sees: Something here holds you back.
Ann: modifyattribute here no_recall null
Ann: scan;rec
Ann sees: The Hub
