# A ship has rooms, sails with those aboard, and is where it was after a crash.
Bob connects
Ann: enter ship
Ann sees: Deck
Bob sees: Ann enters a ship.
Ann: look out
Ann sees: Quay
Ann sees: Bob
Ann: sail east
Ann sees: Grey water.
Bob sees: The ship leaves east.
Ann: down
Ann sees: a buoy
Ann: leave
Ann sees: The way out of the ship is not here.
Ann: look out
Ann sees: You can't see out from here.
restart
Ann: up
Bob: east
Ann: leave
Ann sees: Bay
Bob sees: Ann comes out of a ship.
Ann: leave
Ann sees: You are not inside anything.
Ann: enter buoy
Ann sees: You can't go inside the buoy.
Ann: west
Bob: west

# A tent is carried with whoever is in it, and never gets inside itself.
Ann: enter tent
Ann: swallow
Ann sees: Nothing can go inside itself.
Bob: get tent
Bob: enter tent
Bob sees: Put the tent down first.
Bob: fold
Bob sees: Nothing can go inside itself.
Bob: east
Ann: look out
Ann sees: Bay
Ann sees: Bob is carrying the tent.
Bob: quit
Ann: leave
Ann sees: Quay

# Destroying a thing puts out those who are inside, at any depth, online or not.
Bob: west
Bob: drop tent
Cal: enter tent
Cal: quit
Ann: enter tent
Bob: get tent
Bob: put tent in sack
Ann: look out
Ann sees: You can't see out from here.
Bob: wreck sack
Ann sees: The place where you stood is gone
Ann sees: Quay
Cal: look
Cal sees: Quay
Ann: enter whale
Ann sees: Belly
Bob: wreck whale
Ann sees: Quay
Bob: east
Bob: wreck ship
Bob: tally
Bob sees: 3 regions
