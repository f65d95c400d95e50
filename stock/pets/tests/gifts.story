# A pet hands nobody what its master could not.
Bob: toggle gifts off
Ann: toggle gifts off
Ann: buy dog
Ann: order dog give collar to Bob
Ann sees: The dog can't obey
Bob does not see: collar
Ann: order dog give collar to Ann
Ann sees: gives you a collar

# Nor does it get round ignoring, by way of the other's pet.
Ann: give collar to dog
Bob: buy dog Rex
Bob: ignore Ann
Ann: order dog give collar to Rex
Ann sees: can't obey
Bob: unignore Ann
Ann: order dog give collar to Rex
Ann does not see: can't obey
