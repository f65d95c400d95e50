# A word of the staff's, by itself, can be short for one of the player's own.
Ann: level
Ann sees: Level 2:
Ann: level Ann admin
Ann sees: it needs the admin level
Ann: shutdown
Ann sees: it needs the admin level
Ann: inspect cap
Ann sees: A cap
