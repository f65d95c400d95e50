Ann: get 2 boxes
Ann sees: You pick up a box
Ann: get all berries
Ann sees: You pick up a berry
Ann: get 2 knives
Ann sees: You pick up a knife
Ann: look 100 coins
Ann sees: A coin
Ann: look a box (x2)
Ann sees: A box
# A token is made from a coin, but several are not "coins".
Ann: get coins
Ann sees: You don't see that here.
Ann: get tokens
Ann sees: You pick up 3 tokens
