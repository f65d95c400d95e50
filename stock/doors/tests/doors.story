Bob is a builder
Bob: teleport cellar
Ann: inn
Ann: down
Ann sees: The trapdoor is locked.
Ann: open trapdoor
Ann sees: It is locked.
Ann: unlock down
Ann sees: You don't have the key.
Ann: get key
Ann: unlock trapdoor
Ann sees: You unlock the trapdoor.
Bob sees: A key turns in the trapdoor.
Ann: d
Ann sees: The trapdoor is closed.
Ann: open door
Ann sees: You open the trapdoor.
Bob sees: The trapdoor opens.
Ann: lock trapdoor
Ann sees: You must close it first.
restart
Ann: look trapdoor
Ann sees: The trapdoor is open.
Ann: down
Ann sees: The Cellar
Ann: close up
Ann: lock up
Ann: up
Ann sees: The trapdoor is locked.

# A door with no name and no attributes
Ann: east
Ann sees: The door is closed.
Ann: lock east
Ann sees: It has no keyhole.
Ann: open e
Ann: east
Ann sees: The Porch
Ann: open key
Ann sees: You can't open that.
