Bob: inn
Cy: cave
Ann: scan
Ann sees: Inn: Bob
Ann sees: Pit: a rat, an ogre, a dummy, a ghost
Ann sees: Cave: you can't make anything out
Ann does not see: Cy
Ann: scan inn
Ann does not see: rat
Ann: scan west
Ann sees: There is no way in that direction.
Cy: scan
Cy does not see: Ann
Ann: where
Ann sees: Bob: The Inn
Bob: out
Bob: moor
Ann: where bob
Ann sees: No player of that name is in this region.
Ann: time
Ann sees: UTC
