# A new player does just what the game suggests, from the square to the belfry.
Ann connects
Ann sees: type 'talk warden'
Ann: talk warden
Ann sees: 1) I'm new here.
Ann: 1
Ann: 1
Ann sees: New quest: Finding Your Feet
Ann: west
Ann: north
Ann: buy cudgel
Ann sees: You buy a cudgel for 8 coins.
Ann: wield cudgel
Ann: south
Ann: east
Ann: north
Ann sees: Quest complete: Finding Your Feet

# The innkeeper's rats.
Ann: talk innkeeper
Ann: 1
Ann: 1
Ann sees: New quest: Rats in the Cellar
Ann: unlock trapdoor
Ann: open trapdoor
Ann: down
Ann sees: It is too dark to see.
Ann: light lantern
Ann sees: The Foot of the Steps
rolls are middle
Ann: kill rat
wait until Ann sees: 1 of 3
Ann: north
Ann: kill rat
wait until Ann sees: 2 of 3
Ann: kill rat
wait until Ann sees: 3 of 3
rolls are random
Ann: south
Ann: up
Ann: talk innkeeper
Ann: 1
Ann sees: Quest complete: Rats in the Cellar
Ann sees: You reach level 2!

# The warden sends her to the salter.
Ann: south
Ann: talk warden
Ann: 1
Ann: 1
Ann sees: New quest: The Bell's Tongue
Ann: west
Ann: north
Ann: buy jerkin
Ann: wear jerkin
Ann sees: You put on an eelskin jerkin.
Ann: south
Ann: south
Ann: buy pie
Ann: east
Ann: south
Ann: south
Ann: south
Ann: west
Ann: north
Ann: talk salter
Ann: 1
Ann sees: Osric Vane
Ann: 2
Ann sees: Take the tongue from the sexton
Ann: remove cudgel
Ann: wield rake
Ann sees: You wield a salt rake.
# She rests, in case the rats bit hard.
wait 5m

# Nothing is lost if the server stops half way.
restart
Ann: south
Ann: east
Ann: south
Ann: turn wheel
Ann: south
Ann: south
Ann: south
Ann: south
# She could lose this fight to bad luck.
rolls are middle
Ann: down
Ann: kill sexton
wait until Ann sees: Salt hisses on the drowned sexton
Ann: eat pie
wait 1m
rolls are random
Ann: loot
Ann sees: Bring the tongue to the warden.
Ann: blow conch
Ann sees: Town Square

Ann: give tongue to warden
Ann does not see: You keep
Ann sees: Whoever fetches it rings it, Ann
Ann: west
Ann: west
Ann: north
Ann: up
Bob connects
Ann: ring bell
Bob sees: Ann has brought its tongue home!
Ann sees: Quest complete: The Bell's Tongue
Ann sees: You receive a bellringer's medal.
Ann: ring bell
Ann sees: Twice means a flood.
