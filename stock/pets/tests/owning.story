Bob connects
Ann: list
Ann sees: a dog: 30 coins
Ann sees: a dog biscuit
Ann: buy bear
Ann sees: You can't afford 500 coins.
Ann: buy dog biscuit
Ann sees: You buy a dog biscuit
Ann: buy dog Bob
Ann sees: A player has that name.
Ann: buy dog {red}x
Ann sees: A pet's name is one word
Ann: buy dog named rex
Ann sees: The dog named Rex starts following you.
Ann: buy dog
Ann sees: You can't look after any more pets.
Ann: give 9 coins to rex
Ann: order rex wear collar
Ann: quit
Bob: look
Bob does not see: Rex
Bob does not see: collar
restart
Ann connects
Ann: items
Ann sees: 60 coins
Ann does not see: collar
# A crash leaves it in the room, and it is not doubled.
restart
Bob connects
Bob: look
Bob does not see: Rex
Ann connects
Ann: order rex remove collar
Ann sees: stops using a collar
Ann: order rex stay
Ann: north
Ann: pets
Ann sees: A dog named Rex: 10/10 hp, The Shop
Ann: south
Ann: dismiss rex
Ann: get all
Ann: items
Ann sees: 69 coins
Ann sees: a collar
Ann: pets
Ann sees: You have no pets.
