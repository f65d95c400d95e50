Ann is a builder
Ann: addlogic me carrier
Ann: spawnitem bag
Ann: get bag
Ann: spawnitem 450 pebble
Ann: get all.pebble
wait 1s
Ann: put 250 pebbles in bag
wait 1s
Ann: look in bag
Ann sees: The bag holds: 250 pebbles
Ann: put all.pebble in bag
wait 1s
Ann: look in bag
Ann sees: The bag holds: 450 pebbles
Ann: get all from bag
wait 1s
Ann does not see: nothing
Ann: items
Ann sees: 450 pebbles
Ann: teleport stall
Ann: sell all.pebble
wait 1s
Ann: items
Ann sees: 950 coins
Ann does not see: pebble
Ann: list
Ann sees: (20 left)

# What stays in hand is passed over once, however much of it there is.
Ann: spawnitem 250 pebble
Ann: get all.pebble
Ann: spawnitem sword
Ann: get sword
Ann: wear all
wait 1s
Ann: equipment
Ann sees: sword
