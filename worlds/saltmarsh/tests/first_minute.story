# A story is play written down, and `mudlark test` checks that it still goes this way.
# "Ann: ..." is what she types, and "Ann sees: ..." is part of what she must be shown.
Bob connects
Ann: look fountain
Ann sees: A stone herring
Ann: get coins
Ann sees: You pick up 20 coins.
Ann: give 5 coins to Bob
Bob sees: Ann gives you 5 coins.
Bob: help saltmarsh
Bob sees: Start in the square

# There is more for whoever comes next.
wait 2m
Bob: get coins
Bob sees: You pick up 20 coins.

# The warden pays her allowance only once.
Bob: talk warden
Bob: 1
Bob: 1
Bob: quests abandon feet
Bob: talk warden
Bob: 1
Bob sees: I have money of my own.
Bob does not see: I'll take the ten coins

# The marsh must wait, and so must the bell.
Ann: south
Ann: south
Ann: south
Ann sees: Not without a pass.
Bob: west
Bob: west
Bob: north
Bob: up
Bob: ring bell
Bob sees: It has no tongue

# Stories have no web port, so the arcade answers but gives no link.
Cleo: north
Cleo: play
Cleo sees: A brass whirligig is out of order.
