Ann is a builder
Ann: list
Ann sees: There is no shop here.
Ann: market
Ann: list
Ann sees: a sword: 22 coins
Ann sees: a gem: 11 coins (2 left)
Ann does not see: a coin:
Ann: kill smith
Ann sees: You can't fight the smith.
Ann: get all
Ann: value gem
Ann sees: The smith would pay 5 coins for a gem.
Ann: sell loaf
Ann sees: The smith doesn't want a loaf.
Ann: sell gem
Ann sees: You sell a gem for 5 coins.
Ann: spawnitem gem
Ann: get gem
Ann: sell gem
Ann sees: The smith can't afford that.
Ann: buy 4 gems
Ann sees: The smith doesn't have that many.
Ann: buy 3 swords
Ann sees: You can't afford 66 coins.
Ann: buy 2147483647 torches
Ann sees: That is too much for one deal.
Ann: buy -1 torch
Ann does not see: You buy
Ann: buy sword
Ann: buy 2 gems
Ann: buy 3 torches
Ann sees: You buy 3 torches for 6 coins.
restart
Ann: items
Ann sees: 5 coins
Ann sees: 3 gems
Ann: wield sword
Ann: sell sword
Ann sees: You must remove the sword first.
Ann: remove sword
Ann: sell sword
Ann sees: You sell a sword for 10 coins.
Ann: list sword
Ann does not see: left

# No shop pays more than it charges.
Ann: east
Ann: sell gem
Ann sees: You sell a gem for 10 coins.
Ann: buy gem
Ann sees: You buy a gem for 10 coins.
Ann: spawnitem bag
Ann: get bag
Ann: put gem in bag
Ann: sell bag
Ann sees: You must empty the bag first.

# Logics that meddle in a deal gain nobody anything.
Ann: spawnitem soap
Ann: get soap
Ann: sell soap
Ann does not see: You sell
Ann: teleport hub
Ann: spawncharacter cheat
Ann: buy gem
Ann does not see: You buy
Ann: items
Ann sees: 15 coins
Ann: list
Ann sees: a gem: 10 coins (1 left)
