Ann: pit
Bob: pit
Ann: kill ghost
Ann sees: You can't fight the ghost.
Ann: kill Bob
Ann sees: You can't attack other players here.
Ann: consider ogre
Ann sees: The ogre would kill you.
Ann: consider rat
Ann sees: The rat is no threat to you.
Ann: kill rat
Ann sees: You hit the rat for 3.
Ann sees: The rat hits you for 1.
Bob sees: Ann attacks the rat!
Ann: kill rat
Ann sees: You are already fighting the rat.
Ann: out
Ann sees: You are in a fight!
Ann: quit
Ann sees: You can't quit in a fight.
wait 2s
Ann sees: The rat dies.
Ann sees: You gain 60 experience.
Ann: get corpse
Ann sees: You can't take the corpse of a rat.
Ann: get tail from corpse
Ann sees: You take a tail from the corpse of a rat.
wait 5m
Ann sees: The corpse of a rat crumbles away.
Ann: listitems
Ann sees: 2 coins
Ann: k rat
wait 2s
Ann sees: You reach level 2!
wait 1m
Ann: score
Ann sees: level 2. Experience: 20/200
Ann sees: Health: 25/25

# Hit points alone make a foe, and a fight outlasts a change of target.
Ann: kill dummy
Ann sees: You hit the dummy
Ann: kill rat
Ann does not see: You hit
wait 10s
Ann sees: The rat dies.
Ann sees: You hit the dummy
Ann: flee
Ann sees: You flee out!
Ann sees: The Hub
wait 10s
Ann does not see: dummy
Ann: flee
Ann sees: You aren't in a fight.

Ann: chapel
Ann: kill rat
Ann sees: This is no place for a fight.
Ann: out
Ann: arena
Bob: out
Bob: arena
Ann: kill Bob
Bob sees: Ann hits you for 3.
