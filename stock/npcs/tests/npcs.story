Ann is a builder
# Nothing wanders where nobody is.
wait 10m
Ann: teleport moor/west
Ann sees: a sheep
wait 30s
Ann sees: A sheep leaves east.
Ann: teleport moor/hut
Bob connects
wait 30m
Ann does not see: sheep
Bob does not see: sheep

Bob: gate
Bob: north
Bob sees: The sentry bars your way.
Bob: get permit
Bob: north
Bob sees: The Keep
wait 10m
Bob sees: A crier says, "Oyez!"
Bob sees: A crier rings a bell.
Bob: kill dummy
wait 2s
Bob sees: The constable attacks you!

Cat: gate
Cat: kill sentry
Cat: north
Cat sees: The Keep

Ann: teleport town/den
wait 2s
Ann sees: The wolf attacks you!
Ann: teleport town/inn
wait 5s
Ann does not see: wolf
Ann: teleport arena
Ann: spawncharacter hare
Ann: kill hare
Ann sees: The hare flees!
