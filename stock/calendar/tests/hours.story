Ann: east
Ann sees: The Vault is closed until 9:00.
Ann: north
Ann: list
Ann sees: The baker does no business until 9:00.
Ann sees: The breeder does no business until 9:00.
Ann sees: a loaf
Ann: buy loaf
Ann sees: The baker does no business until 9:00.
wait 75s
Ann: buy loaf
Ann sees: You buy a loaf
Bob: east
Bob sees: Exits
wait 225s
Bob: west
Bob sees: The Square
Ann: sell loaf
Ann sees: until 22:00.
# One in the morning is still within the span from 22 to 2.
wait 975s
Ann: sell loaf
Ann sees: You sell a loaf
wait 75s
Ann: buy loaf
Ann sees: until 9:00.
