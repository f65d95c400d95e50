Ann connects
Ann sees: The yard knows Ann.
Ann sees: Welcome, Ann.
Ann: emote sneezes.
Ann sees: I saw that: Ann sneezes.
Ann: wave porter
Ann sees: I saw that: Ann waves
Ann: say I need a hat
Ann sees: gives you a cap

Ann: north
Ann: open gate
Ann sees: Nobody may open the way north.
Ann: north
Ann does not see: The Vault
Ann: say remember me
Ann: south
Ann: north
Ann sees: You again, Ann!
Ann: south
Ann: north
Ann does not see: You again

Bob connects
Ann: errand
Bob sees: A voice from the hall.
Bob sees: Here I am in The Yard.
