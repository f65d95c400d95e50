Ann: north
Ann: get torch
Ann: window inventory
Ann: 3
Ann sees: 6) Light  7) Drop
Ann: 6
Ann sees: 6) Put out
Ann: 6
Ann sees: 6) Light
Ann: 7
Ann sees: You drop a torch.
Ann: 4
Ann sees: 5) Eat
Ann: 5
Ann sees: You eat a loaf.
