# Played on the import of tbaMUD's own world.
Ann: look
Ann sees: The Temple Of Midgaard
Ann: south
Ann: south
Ann: west
Ann: north
Ann sees: The Bakery
Ann: buy bread
Ann: eat bread
Ann sees: You eat
Ann: south
Ann: west
Ann: west
Ann: close gate
Ann: west
Ann sees: closed
Ann: open gate
Ann: west
Ann sees: Outside The West Gate
Ann: close gate
wait 16m
Ann: east
Ann sees: Inside The West Gate
