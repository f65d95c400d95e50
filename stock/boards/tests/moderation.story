Mod is a moderator
Mod: north
Ann: north
Mod: write Rules
Mod: Be kind.
Mod: .
Mod: pin 1
Ann: write First
Ann: a
Ann: .
Ann: write Second
Ann: b
Mod: mute Ann 5m
Ann: .
Ann does not see: Your post is
Mod: unmute Ann
Ann: .
Ann: boards wall
Ann sees: (pinned) Mod: Rules
Ann sees: Ann: Second
Ann does not see: First
Mod: unpost Ann
Mod sees: Posts removed: 1.
Mod is an admin
Mod: window board
Mod: 1
Mod sees: | Be kind.
Mod: 3
Mod sees: Post #1 is removed.
