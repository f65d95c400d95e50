# A click sends a slash, a space and its line. That picks a choice or is a command, and is never speech.
Ann: quiet off
Ann: / window form
Ann sees: == Ship's papers ==
Ann: / 4 2
Ann sees: Rig [Brig]
Ann: / window close form
Ann: / 4 2
Ann does not see: You say
