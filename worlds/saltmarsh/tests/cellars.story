# The smugglers' den can be robbed, and is there again for the next player.
Ann: north
Ann: unlock trapdoor
Ann sees: You don't have the key.
Ann: talk innkeeper
Ann: 1
Ann: 1
Ann: unlock trapdoor
Ann: open trapdoor
Ann: light lantern
Ann: down
Ann: north
Ann: west
Ann: open crock
Ann: get all from crock
Ann: eat cheese
Ann sees: You feel stronger.
Ann: east
Ann: open cask
Ann: east
Ann: unlock strongbox
Ann: open strongbox
Ann: get all from strongbox
Ann sees: You take a smuggler's cutlass

# The reset locks the trapdoor over her. Even with no key she can get out, and get another.
Ann: drop cellar key
wait 10m
Ann sees: The tall cask swings shut.
Ann: open cask
Ann: west
Ann: south
Ann: up
Ann sees: The trapdoor is locked.
Ann: east
Ann: up
Ann sees: The Net Yard
Ann: south
Ann: west
Ann: north
Ann: talk innkeeper
Ann sees: 1) I've lost the cellar key.
Ann: 1
Ann: unlock trapdoor
Ann sees: You unlock the trapdoor.

Bob: north
Bob: open trapdoor
Bob: light lantern
Bob: down
Bob: north
Bob: west
Bob: open crock
Bob: get key from crock
Bob: east
Bob: east
Bob: unlock strongbox
Bob: open strongbox
Bob: get all from strongbox
Bob sees: You take a smuggler's cutlass
