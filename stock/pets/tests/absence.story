rolls are lowest
Ann is an admin
Ann: buy dog
Ann: give 9 coins to dog
Ann: eval require("pets").of(me)[1]:set("hp", 4)
Ann disconnects
# Long enough for her things to be packed.
wait 2h
restart
Ann connects
Ann sees: The dog is at your side.
Ann does not see: following
Ann: order dog follow Bob
Ann sees: The dog is following you, and will follow nobody else.
Ann: pets
Ann sees: A dog: 4/10 hp
Ann: items
Ann sees: 61 coins
Ann: kill dog
wait until Ann sees: The dog dies.
Ann does not see: experience
Ann: get all from corpse
Ann: items
Ann sees: 70 coins
Ann: buy dog
Ann sees: You buy a dog
Ann: pets
Ann sees: A dog: 10/10 hp
