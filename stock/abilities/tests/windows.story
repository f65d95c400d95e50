rolls are lowest
Ann: class warrior
Ann: pit
Ann: kill ogre
Ann: window abilities
Ann sees: Bash
Ann: 1
Ann sees: You slam into the ogre.
Ann sees: not ready
