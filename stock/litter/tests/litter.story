Ann is a builder
Ann: crypt
Ann: spawnitem bag
Ann: get bag
Ann: spawnitem gem
Ann: get gem
Ann: spawnitem permit
Ann: get permit
Ann: spawnitem torch
Ann: get 1 torch
Ann: spawnitem brick
Ann: get brick
Ann: put gem in bag
Ann: drop all
wait 9m
Ann: get brick
wait 2m
Ann sees: The bag crumbles away.
Ann: listitems
Ann sees: 2 torches
Ann sees: a gem
wait 10m
Ann sees: The gem crumbles away.
Ann: listitems
Ann sees: 50 coins
Ann sees: a permit
Ann sees: a box
Ann: east
Ann: drop brick
Ann: kill rat
wait 2h
Ann: listitems
Ann sees: a brick
Ann sees: the corpse of a rat
