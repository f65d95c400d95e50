Ann is a builder
Ann: crypt
Ann: open slab
Ann: open box
Ann: get 4 coins from box
Ann: get bag from box
Ann: get gem from bag
Ann: put bag in box
Ann: spawnitem brick
Ann: get brick
Ann: put brick in box
Ann: tripwire
wait 15m
Ann sees: The slab swings shut.
Ann: inspect here
Ann does not see: ringing
Ann: look in box
Ann sees: The box is closed.
wait 1h
Ann: open box
Ann: look in box
Ann sees: The box holds: 10 coins, a bag, a brick
Ann: get bag from box
Ann: look in bag
Ann sees: The bag holds: 2 gems
Ann: get all from box
wait 15m
Ann: open box
Ann: get bag from box
Ann: look in 2.bag
Ann sees: The bag holds: 2 gems
