# What is made, withdrawn or conjured must fit, as what is picked up must.
Ann: craft statue
Ann sees: You can't carry that much weight.
Ann: items
Ann sees: 5 lumps of clay
# The materials make room, and a refusal leaves what was made before it.
Ann: craft 3 pot
Ann sees: Your hands are full.
Ann: items
Ann sees: 3 lumps of clay, a pot (x2)
Ann: withdraw 5
Ann sees: Your hands are full.
Ann: drop pot
Ann: withdraw 5
Ann sees: You withdraw 5 coins.
Bob: cast burden ann
Bob sees: Ann can't carry
Ann does not see: statue
