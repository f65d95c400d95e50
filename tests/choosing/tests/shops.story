Ann: north
Ann: list
Ann sees: #3  a dart: 2 coins
Ann sees: The cook sells:
Ann sees: #4  a jug (cider): 5 coins
Ann: buy dart
Ann sees: You buy a dart
Ann: buy #2
Ann sees: You buy an ice dart
Ann: buy #99
Ann sees: Nobody here sells that.
Ann: buy jug
Ann sees: Which do you mean: a jug of cider (1.jug), or a jug of milk (2.jug)?
Ann: buy jug of milk
Ann sees: You buy a jug
Ann: drink it
Ann sees: You drink milk
Ann: buy cider
Ann: drink a jug (cider)
Ann sees: You drink cider
Ann: items
Ann sees: a jug (milk), a jug (cider)
# The spare cap goes, to the keeper who wants it.
Ann: wear cap
Ann: sell cap
Ann sees: You sell a cap
Ann: equipment
Ann sees: a cap
Ann: buy #6
Ann: eat it
Ann sees: You eat a pie
