# The room's own two torches are no litter, and a fresh drop gets its full time.
Ann is a builder
Ann: spawnitem 20 torch
Ann: get torch
Bob connects
Ann: give 10 torches to Bob
Ann: crypt
Bob: crypt
Bob: drop 10 torches
Bob: get 8 torches
wait 9m
Ann: drop 5 torches
restart
Ann connects
wait 9m
Ann: listitems
Ann sees: 9 torches
wait 2m
Ann: listitems
Ann sees: 2 torches

# A stack that was picked up whole does not keep its old time.
Ann: get torches
Ann: drop torches
wait 9m
Ann: get torches
Ann: drop torches
wait 9m
Ann: listitems
Ann sees: 7 torches
wait 2m
Ann sees: 7 torches crumble

# Nor does a fresh flare burn out with an old one.
Ann: out
Ann: spawnitem flare
wait 50s
Ann: spawnitem flare
wait 20s
Ann: listitems
Ann sees: a flare (lit)
