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
# The plural that is printed is the one that is read, and both find the same noun.
Ann is a builder
Ann: spawnitem 2 goose
Ann: spawnitem 2 staff
Ann: spawnitem 2 talisman
Ann: spawnitem 2 ox
Ann: get toy geese; get staves to lean on; get talismans; get 2 oxen
Ann: items
Ann sees: 2 toy geese, 2 staves to lean on, 2 talismans, 2 oxen
Ann: spawnitem key_ring
Ann: spawnitem yard_key
Ann: get key
Ann sees: You pick up a key to the yard.
# A plural of its own counts, even one that its parent has too.
Ann: spawnitem 7 farthing
Ann: get farthing
Ann sees: You pick up 7 bits
