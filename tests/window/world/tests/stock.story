# The plain commands print their text, and open nothing.
Ann: list
Ann sees: a sword
Ann does not see: ==
Ann: inventory
Ann does not see: ==

Ann: shop
Ann sees: == The smith ==
Ann sees: a sword  20 coins  3) Buy
Ann: 3
Ann sees: You have 30 coins.
Ann does not see: a loaf
Ann: 6 3
Ann: 4
Ann sees: 3 loaves
Ann sees: You have 24 coins.
Ann: 6 lots
Ann: 4
Ann sees: Give a whole number
Ann: 6 ""
Ann: 2
Ann sees: a loaf (4)  a coin  3) Sell
Ann: 3
Ann sees: You have 25 coins.
Ann: north
Ann sees: The shop window closes.

# An exit keeps its name.
Ann: shop
Ann sees: The square
Ann: north
Ann: window
Ann sees: The square
Ann: north

Ann: window inventory
Ann sees: 4) a sword
Ann sees: Load 5/100
Ann: 4
Ann sees: 6) Wield  7) Drop
Ann: 6
Ann sees: 6) Remove
Ann: 2
Ann sees: a sword]

Ann: window character
Ann sees: Health 20/20
Ann sees: Damage  1d8

Ann: south
Ann: errand
Ann: window quests
Ann sees: Get two swords. (1/2)
Ann: 3
Ann sees: 3) Really abandon  4) Keep
Ann: 3
Ann sees: You have no quests.

# A player opens only what the menu has.
Ann: window shop
Ann sees: There is no window called "shop".
Ann: window
Ann sees: window form
Ann does not see: window trade
