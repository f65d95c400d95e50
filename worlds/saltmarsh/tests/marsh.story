# A builder can skip ahead, which keeps a story short.
Ann is a builder
Ann: teleport marsh/sluice
Ann: south
Ann sees: under six feet of water
Ann: turn wheel
Ann: south
Ann sees: The Drowned Road

# The road floods again, even across a restart, but strands nobody.
restart
Ann connects
wait 2m
Ann sees: water creeps back
Ann: north
Ann sees: The Sluice
Ann: south
Ann sees: under six feet of water

# The sexton comes back with the tongue.
Ann: light lantern
Ann: teleport abbey/crypt
Ann: destroycharacter sexton
Ann: get tongue
wait 60s
Ann sees: The drowned sexton appears.
Ann: destroycharacter sexton
Ann sees: drops the bell's tongue

# The conch is no way out of a fight, and the attempt does not tire it.
Ann: spawnitem conch
Ann: get conch
Ann: teleport marsh/black_pool
wait 3s
Ann sees: The great eel attacks you!
Ann: blow conch
Ann sees: You are in a fight!
wait 1m
Ann sees: You wake on a straw mattress
Ann: blow conch
Ann sees: Town Square
Ann: blow conch
Ann sees: only wheezes
wait 5m
Ann: blow conch
Ann sees: the fog comes to fetch you
