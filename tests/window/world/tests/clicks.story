# A click sends a slash, a space and its line. With no stamp that is a command, and never a choice or speech.
Ann: quiet off
Ann: / window form
Ann sees: == Ship's papers ==
Ann: / 4 2
Ann does not see: Rig [Brig]
Ann: / window close form
Ann: / 4 2
Ann does not see: You say
