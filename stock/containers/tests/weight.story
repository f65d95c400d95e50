Ann is a builder
Ann: store
Bob: store
Ann: addlogic me carrier
Ann: modifyattribute me max_weight 20
Ann: get all.brick
Ann sees: You can't carry that much weight.
Ann: score
Ann sees: Load: 16/20
Bob: get brick
Bob: give brick to Ann
Bob sees: Ann can't carry that much weight.

# What is in a bag still weighs, and can be taken out again.
Ann: get bag
Ann: put 2 bricks in bag
Bob: give brick to Ann
Bob sees: Ann can't carry that much weight.
Ann: get brick from bag
Ann sees: You take a brick
Ann: put brick in bag
Ann: drop bag
Bob: put brick in bag
Bob sees: There is no room for that in the bag.
Bob: give brick to Ann
Ann: get bag
Ann sees: You can't carry that much weight.
Ann: modifyattribute me max_items 2
Ann: get key
Ann sees: Your hands are full.
