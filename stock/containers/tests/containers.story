Ann is a builder
Ann: store
Bob: store
Ann: get all from chest
Ann sees: The chest is locked.
Ann: get chest
Ann sees: You can't take the chest.
Ann: get key
Ann: unlock chest
Ann: look in chest
Ann sees: The chest is closed.
Ann: open chest
Ann: l in chest
Ann sees: The chest holds: 30 coins, a gem
Ann: get 10 coins from chest
Ann sees: You take 10 coins from the chest.
Bob sees: Ann takes 10 coins from the chest.
Ann: take 21 coins from chest
Ann does not see: You take
Ann: put 0 coins in chest
Ann does not see: You put
Ann: put 4294967297 coins in chest
Ann does not see: You put
Ann: put 5 coins in chest
Ann: look chest
Ann sees: 25 coins, a gem
Ann: items
Ann sees: 55 coins
Ann: put key in anvil
Ann sees: The anvil can't hold anything.

# Nothing ends up inside itself.
Ann: get bag
Ann: get box
Ann: close bag
Ann sees: You can't close that.
Ann: put bag in bag
Ann does not see: You put
Ann: put bag in box
Ann sees: You put a bag in the box.
Ann: put box in bag
Ann does not see: You put
restart
Ann: look in box
Ann sees: The box holds: a bag

# A full purse still takes more of its stack.
Ann: put 1 coin in purse
Ann: put key in purse
Ann sees: There is no room for that in the purse.
Ann: put 2 coins in purse
Ann sees: You put 2 coins in the purse.

Ann: get idol
Ann: put idol in box
Ann sees: It sticks to your hand.
Ann: put all in box
Ann: items
Ann sees: a box, an idol
Ann does not see: coins

Ann: spawnitem soap
Ann: get soap
Ann: put soap in box
Ann does not see: You put
Ann: listitems
Ann sees: soap
