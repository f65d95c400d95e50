# A wait survives a crash, with its variables.
Ann: ring
Ann sees: Ding.
wait 4s
restart
Bob connects
wait 7s
Bob sees: Dong for Ann.

# A loop pauses now and then, and is given up.
Bob: spin
wait 1s
Bob: tally
Bob sees: Turns [100]
