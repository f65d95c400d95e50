Ann is a builder
Ann: market
Ann: east
Ann: spawnitem 2 flask
Ann: get all.flask
Ann: modifyattribute 1.flask value 20
Ann: modifyattribute 2.flask value 20
Ann: drink flask
Ann: sell all.flask
Ann: list
Ann sees: a flask (used): 15 coins (1 left)
Ann sees: a flask: 20 coins (1 left)

Ann: spawnitem bag
Ann: spawnitem gem
Ann: get gem
Ann: put gem in bag
Ann: get bag
Ann: modifyattribute fence accepts_gifts true
Ann: give bag to fence
Ann: list
Ann sees: a bag (holding a gem): 12 coins
