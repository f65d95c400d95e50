# Three classes, and a dungeon that each group has to itself.
rolls are lowest
Bob connects
Cleo connects
Dan connects
Ann: west;west;south
Bob: west;west;south
Cleo: west;west;south
Ann: class pirate
Ann sees: There is no such class.
Ann: class wr
Ann sees: Your class is wrecker.
Bob: class witch
Cleo: class smuggler
Bob: abilities
Bob sees: marsh fire
Bob does not see: clout
Ann: n;e;e;e;e;e
Bob: n;e;e;e;e;e
Cleo: n;e;e;e;e;e
Dan: e;e;e
Ann: group Bob
Bob: group Ann
Ann: group Cleo
Cleo: group Ann
Ann: row
Bob sees: The Deck of the Clemency
Dan does not see: Clemency
Dan: row
Dan sees: The Deck of the Clemency
Dan does not see: Ann

Cleo: pick door
Cleo: open door
Cleo sees: You open the cabin door.
Dan: open door
Dan sees: locked

# The treasure is not to be had without a fight.
Cleo: south
wait 5s
Cleo: pick chest
Cleo sees: This lock is beyond you.

Bob: south
Bob: cast marsh fire captain
Bob sees: marsh fire
Ann: south
Ann: rescue Bob
Bob sees: in front of you
wait 3s
Ann: clout captain
Ann sees: clout
Bob: cast mend Ann
Ann sees: mend

Dan: west
Dan sees: The End of the Pier
