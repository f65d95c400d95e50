Ann is a builder
Ann: pit
Ann: give 2 coins to ghost
Ann sees: The ghost has no use for 2 coins.
Ann: gold
Ann sees: 50 coins
Ann: modifyattribute ghost accepts_gifts [coin]
Ann: give 2 coins to ghost
Ann sees: You give 2 coins

# Nobody is loaded down.
Ann: out
Ann: store
Bob: store
Ann: addlogic Bob carrier
Ann: modifyattribute Bob max_weight 20
Ann: get all.brick
Ann: give all.brick to Bob
Ann sees: You give a brick to Bob.
Ann sees: That would burden Bob.
Ann: get idol
Ann: give idol to Bob
Bob does not see: idol
Bob: toggle gifts off
Ann: give 1 coin to Bob
Ann sees: Bob isn't taking gifts.
