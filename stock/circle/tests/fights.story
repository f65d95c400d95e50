# Every blow lands, for 2 points.
rolls are 4
Ann: south
Ann: kill goat
Ann sees: You hit the goat for 2.
Ann does not see: bites
Ann: flee
Ann sees: You lose 4 experience.

# It remembers.
Ann: south
wait 11s until Ann sees: The goat attacks you!
wait until Ann sees: The goat is knocked senseless.
wait until Ann sees: The goat is down and bleeding.
wait until Ann sees: The goat is at the point of death.
wait until Ann sees: You reach level 2!
Ann: score
Ann sees: Alignment: neutral (-50)

# Sleepers start no fight, and the knight hates only the evil.
Ann: north
Ann: down
Ann sees: (asleep)
wait 1m
Ann does not see: attacks
Ann: kill bear
Ann sees: You hit the bear for 4.
wait until Ann sees: You are knocked senseless
Ann: flee
Ann sees: too badly hurt
wait until Ann sees: You die.
Ann sees: You lose 1
Ann: window character
Ann sees: Experience
Ann: south
Ann sees: The Yard

Bob is an admin
Bob: eval me:set("alignment", -500)
Bob: goto den_106
wait 11s until Bob sees: The knight attacks you!
