# Ignoring ends what is under way, and works both ways.
Ann connects
Bob: follow Ann
Ann: group Bob
Bob: group Ann
Ann: ignore Bob
Bob sees: You stop following Ann.
Bob sees: You are no longer in the group.
Bob: give 1 coin to Ann
Bob sees: Ann is ignoring you.
Bob: whisper ann boo
Bob sees: Ann is ignoring you.
Ann: tell Bob boo
Ann sees: You are ignoring Bob.
Ann: poke Bob
Ann sees: You are ignoring Bob.
Ann: give 1 coin to Bob
Ann sees: You are ignoring Bob.
Ann: follow Bob
Ann sees: You are ignoring Bob.
Ann: trade Bob
Ann sees: You are ignoring Bob.
Ann: sleep
Bob: wake Ann
Bob sees: Ann is ignoring you.
Ann: wake
Ann: unignore Bob

# A muted player starts nothing with others, but may accept.
Mod is a moderator
Mod: mute Bob
Bob: give 1 coin to Ann
Ann does not see: gives you
Bob: follow Ann
Ann does not see: following
Bob: title the Rude
Bob does not see: You are now
Bob: sayto ann boo
Ann does not see: boo
Ann: group Bob
Bob: group Ann
Bob: follow Ann
Ann sees: Bob starts following you.

# Nothing is done for a frozen one.
Mod: freeze Bob
Ann: give 1 coin to Bob
Ann sees: Bob can't take part just now.
Ann: inn
Bob does not see: The Inn
