Ann is a builder

# Things that look alike are counted together.
Bob: buy 2 swords
Ann: trade Bob
Bob: trade Ann
Bob: offer 1.sword
Bob: offer 2.sword
Ann: trade
Ann sees: Bob gives 2 swords
Ann: trade cancel

# What one gives makes room for what one gets, though that is the older and is tried first.
Ann: buy 2 swords
Ann: destroyitem idol
Ann: spawnitem idol
Ann: get idol
Ann: trade Bob
Bob: trade Ann
Bob: offer sword
Ann: offer idol
Ann: trade
Ann sees: 5) Accept
Ann: 5
Bob: trade
Bob: 5
Ann sees: The trade is done.
