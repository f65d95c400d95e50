Ann: east
Ann sees: The snare holds you.
Ann does not see: The Lists
Ann: get pie
Ann: eat pie
Ann sees: Too hot to eat.
Ann: drop pie
Ann sees: No litter: a pie.

# A command trigger's number says where the object must be.
Ann: crack
Ann does not see: It is now
Ann: get egg
Ann: crack
Ann sees: It is now a cap, number 104.

# An alias does not get round a trigger.
Ann: alias free untie
Ann: free
Ann sees: You are free.
Ann: east
Ann sees: The Lists
