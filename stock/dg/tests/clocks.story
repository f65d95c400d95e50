# Where nobody is, only global triggers run.
Ann connects
wait 1m
Ann: tally
Ann sees: drips [], gusts [some].
Ann: down
wait 27s
Ann: up
wait 1m
Ann: tally
Ann sees: drips [2]

# An hour is 75 seconds.
Ann: down
wait 80s
Ann sees: It is 3 o'clock.
wait 180s
Ann does not see: Half past
wait 10s
Ann sees: Half past 5.
