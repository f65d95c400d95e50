rolls are lowest
Mod is an admin
Bob connects
Ann: buy dog
Bob: order dog drop collar
Bob sees: Nobody like that is here to take your orders.
Bob: kill dog
Bob sees: You can't fight the dog.
Ann: order dog kill Bob
Ann sees: The dog can't obey: You can't fight Bob.
Ann: order dog kill Ann
Ann sees: won't do that
Ann: order dog tell Bob hi
Ann sees: The dog doesn't understand.
Ann: order dog drop biscuit;ooc hi
Bob does not see: hi
Ann: order dog say woof
Bob sees: woof
Mod: mute Ann 5m
Ann: order dog say woof
Bob does not see: woof
Ann: order dog emote woofs
Bob does not see: woof
Mod: unmute Ann
Bob: ignore Ann
Ann: order dog say woof
Bob does not see: woof
Ann: order dog give collar to Bob
Bob does not see: collar
Mod: freeze Ann 5m
Ann: order dog drop collar
Bob does not see: collar
Mod: unfreeze Ann
Ann: north
Ann: kill rat
Ann sees: The dog attacks the rat!
wait until Ann sees: You gain 40 experience.
Mod: eval world.raise{type = "ForceTransport", who = world.find("player", "Ann"), room = here}
Ann: pets
Ann sees: The Shop
Ann: order all n
Ann: pets
Ann sees: The Yard
