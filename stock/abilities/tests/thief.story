rolls are lowest
Bob: pit
Ann: class thief
Ann: wield knife
Ann: pick safe
Ann sees: This lock is beyond you.
Ann: pick north
Ann sees: The lock clicks open.
Ann: pick gate
Ann does not see: clicks
Ann: open north
Ann: north
Ann sees: The Vault
Ann: south
Ann: track Bob
Ann sees: The trail leads pit.
Ann: sneak
Ann: pit
Bob does not see: arrives
Ann: steal ogre
Ann sees: You lift 4 coins.
wait 4s
Ann does not see: hits
Ann: backstab ogre
Ann sees: You need to be hidden.
Ann: hide
Bob: look
Bob does not see: Ann
Ann: backstab ogre
Ann sees: Your backstab hits the ogre for 9.
Bob: look
Bob sees: Ann
Ann: hide
Ann sees: Not in the middle of a fight!

# A thief who is caught is in a fight.
Ann: flee
wait 3s
Ann: pit
rolls are highest
Ann: steal ogre
Ann: out
Ann sees: You are in a fight!
