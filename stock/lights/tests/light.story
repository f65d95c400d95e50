Bob: cave
Bob sees: It is too dark to see.
Bob does not see: The Cave
Ann: cave
Ann: tell Bob Boo
Ann sees: You tell Bob
Bob sees: Ann tells you
Ann: out
Ann: armoury
Ann: get torches
Ann: light torch
Ann: items
Ann sees: 2 torches
Ann sees: a torch (lit)
Ann: out
Ann: cave
Ann sees: The Cave
Bob: look
Bob sees: The Cave
wait 6m
Ann: extinguish torch
Bob: look
Bob sees: It is too dark
wait 1h
Ann: drop 2 torches
Ann: light torch
Ann: drop torch
restart
Bob connects
wait 3m
Bob: look
Bob sees: The Cave
Bob: get all
wait 2m
Bob sees: The torch flickers and goes out.
Bob: light 2.torch
Bob sees: The torch has burnt out.

# Lighting up shows the room, but only to one who could not see it.
Bob: light torch
Bob sees: The Cave
Bob: extinguish torch
Bob: out
Bob: light torch
Bob sees: You light a torch.
Bob does not see: Exits
