# Whoever fills a floor shuts out only themselves.
Ann is a builder
Bob is a builder
Bob: teleport arena
Bob: spawnitem 3 brick
Bob: get all.brick
Ann: teleport arena
Ann: spawnitem 200 pebble
Ann: get all.pebble
Ann: spawnitem 10000 gem
Ann: spawnitem 10000 gem
Ann: drop all.pebble
Ann: drop pebble
Ann sees: There is no room left
Bob: drop brick
Bob sees: You drop a brick.

# What she takes back, she can put down again.
Ann: get pebble
Ann: drop pebble
Ann sees: You drop a pebble.

# Those who die there lose nothing.
Bob: spawncharacter ogre
Bob: kill ogre
wait 20s
Bob sees: You wake
Bob: teleport arena
Bob: loot
Bob: items
Bob sees: 2 bricks
