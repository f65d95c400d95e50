# The bank, the board, the kennels, the workbench and the bathing machine.
rolls are lowest
Ann: get coins
Ann: e;n;e
Ann: deposit 15
Ann: balance
Ann sees: 15
Ann: look board
Ann sees: notice board
Ann: north
Ann: list
Ann sees: #1  a terrier
Ann: buy #1 Rex
Ann sees: 40 coins
Ann: s;w;s;d
Ann: get driftwood
wait 2m
Ann: get driftwood
Ann: u;s
Ann: craft cudgel
wait 6s
Ann: items
Ann sees: a cudgel
Ann: east
Ann: enter machine
Ann sees: In the Bathing Machine
Ann: look out
Ann sees: The Sea Wall
Ann: leave
Ann: weather
Ann does not see: no command
