Bob: get bag
Ann: trade Bob
Ann sees: Waiting for Bob
Bob sees: Ann wants to trade.
Bob: trade Ann
Ann sees: Bob gives
Bob: offer bag
Ann sees: Bob offers a bag, holding 7 coins.
Ann: offer 20 coins
Ann sees: a bag, holding 7 coins
Ann sees: 5) Accept

# Emptying the bag is a change, so the number that Ann saw accepts nothing.
Bob: get 6 coins from bag
Ann: 5
Ann sees: That has changed since it was shown.
Ann sees: a bag, holding a coin
wait 3s
Ann: 5
Ann sees: You have accepted.
Bob sees: Ann has accepted.

# A change withdraws her acceptance, even one that is then undone.
Bob: offer loaf
Bob: 2
Bob does not see: Ann has accepted.
Bob sees: 5) Accept
wait 3s
Bob: 5
Bob does not see: The trade is done.
Ann: trade
Ann sees: Bob has accepted.
Ann: 5
Ann sees: The trade is done.
Bob sees: The trade is done.
restart
Ann: inventory
Ann sees: 30 coins
Ann sees: a bag
Bob: inventory
Bob sees: 76 coins
Bob does not see: bag

# If one side cannot be handed over, neither is.
Bob: get idol
Ann: buy sword
Bob: buy 2 swords
Bob: trade Ann
Ann: trade Bob
Ann: offer sword
Bob: offer 5 coins
Bob: 5
Ann: trade
Ann: 5
Ann does not see: The trade is done.
Ann does not see: gives you
Ann: inventory
Ann sees: 10 coins
Ann sees: a sword

Bob: north
Ann sees: Your trade with Bob is off.
Bob: south
Bob: trade Ann
Ann: trade Bob
Bob disconnects
Ann sees: Your trade with Bob is off.
Ann: trade Ann
Ann sees: Trade with whom?
