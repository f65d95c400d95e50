rolls are 4
Ann: west
Ann sees: too deep without a boat
Ann: north
Ann: get raft
Bob: north
Cy: north
Cy sees: There is no room for you in there.
Ann: tell Cy hello
Ann sees: swallow your words
Ann: south
Ann: west
Ann sees: The Lake
Ann: east
Ann: east
Ann: score
Ann sees: Stamina: 78/85
Ann is an admin
Ann: eval me:set("mv", 2)
Ann is a player
Ann: west
Ann sees: too tired
Ann: sleep
wait 76s
Ann: score
Ann sees: Stamina: 32/85
