rolls are 4
Ann: drink well
Ann sees: no room for more
wait 31m
Ann sees: Your stomach growls.
Ann sees: Your throat is dry.
Ann: score
Ann sees: Feeling: hungry, thirsty
Ann: drink well
Ann: score
Ann does not see: Feeling

# Time away does not count.
Ann: quit
wait 2h
Ann: score
Ann does not see: Feeling

Ann is an admin
Ann: eval world.set("hunger", false)
wait 1h
Ann does not see: Your throat is dry.
