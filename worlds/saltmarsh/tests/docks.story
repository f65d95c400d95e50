# A living can be made on the mud.
Ann: get coins
Ann: east
Ann: down
Ann: get pipe
Ann: up
Ann: west
Ann: west
Ann: north
Ann: sell pipe
Ann sees: You sell a clay pipe for 3 coins.
Ann: sell lantern
Ann sees: doesn't want
Ann: buy cudgel
Ann: wield cudgel
Ann: south
Ann: east
Ann: east
Ann: down
Ann: east
Ann: kill crab
wait 40s
Ann: loot
Ann sees: a grey pearl
Ann: open locker
Ann: get hat from locker
Ann: wear hat
Ann sees: You put on an oilskin hat.

# What the lighthouse keeper drinks.
Ann: west
Ann: up
Ann: east
Ann: east
wait 30s
Ann sees: An old angler
Ann: south
Ann: up
Ann: get drops
Ann: drink drops
Ann sees: The shadows grow thin.
