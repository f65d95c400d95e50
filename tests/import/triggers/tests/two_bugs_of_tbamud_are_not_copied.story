# These answers are our own. In tbaMUD, >= on words acts as <=, and an argument in brackets leaks into
# the later fields of its line.
# Triggers 4210 and 4300.
Ann connects
Ann: up
Ann: up
Ann: up
Ann: north
Ann: collate
Ann sees: Lexicon: apple at least pear 0.
Ann: south
Ann: up
Ann: east
Ann: east
Ann: north
Ann: resound
Ann sees: Echo: five gives 5 and a plain read gives 5.
Ann sees: Echo: one gives 1 and then two gives 3.
