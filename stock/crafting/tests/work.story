Ann: craft nails
Ann sees: You still need an anvil.
Ann: north
Ann: craft nails
Ann sees: You set to work on 3 nails.
Ann: craft nails
Ann sees: You are already at work.
Ann: south
Ann sees: You stop working.
Ann: north
Ann: craft nails
Ann: drop ingots
wait 10s
Ann sees: You still need an ingot.
Ann: get all
Ann: craft nails
restart
wait 1m
Ann: craft 2 nails
wait 1m
Ann sees: You gain 5 experience.
Ann: items
Ann sees: 6 nails
Ann sees: 2 ingots
