Bob is a builder
Bob: get bag
Ann: trade Bob
Bob: trade Ann
Ann: offer loaf
Bob: offer 40 coins
Ann sees: Bob offers 40 coins.

# What is taken back is named in full.
Bob: 1
Ann sees: Bob takes back 40 coins.
Bob: offer 40 coins

# Lowered, and accepted again just before Ann answers.
Ann: trade
Bob: offer 1 coin
Ann sees: Bob's offer has changed. It is now a coin.
Bob: 5
Bob sees: The offer has just changed.
Ann: 5
Ann sees: That has changed since it was shown.
Ann: 5
Ann sees: The offer has just changed.
wait 3s
Ann: 5
Ann sees: You have accepted.

# From now on, even an addition holds Accept.
Bob: offer 40 coins
Bob: offer bag
Ann sees: It is now 40 coins, a bag, holding 7 coins.
wait 3s
Ann: trade
Ann: 5
Ann sees: You have accepted.

# Contents that go and come back do not bring her acceptance back.
Bob: get 2 coins from bag
Ann sees: a bag, holding 5 coins.
Bob: put 2 coins in bag
wait 3s
Bob: trade
Bob does not see: Ann has accepted.
Ann: trade
Ann: 5
Ann sees: You have accepted.

# Nor does an attribute.
Bob: modifyattribute bag weight 9
Ann sees: Bob's offer has changed.
Bob: modifyattribute bag weight null
wait 3s
Bob: trade
Bob does not see: Ann has accepted.

# What is put down or used up leaves the offer for good.
Bob: drop 45 coins
Ann sees: It is now 5 coins,
Bob: get coins
Ann: eat loaf
Bob sees: Ann's offer has changed. It is now nothing.
Ann sees: Your offer is now nothing.
wait 3s
Bob: trade
Bob sees: 5 coins 1) Take back
