Ann: outfit
Ann sees: On your head is a cap, and here is the knight.
Ann sees: West is 103: DOOR CLOSED
Ann: open hatch
Ann: west
Ann sees: The Vault

# What a player types stays text, even for eval.
Bob: parrot %actor.gold(500)%
Bob sees: Parrot [%actor.gold(500)%], gold 0.

Bob: spell a crème b
Bob sees: c and è make a crème pie.
