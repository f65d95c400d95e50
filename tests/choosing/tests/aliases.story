# What an alias hides is not given away by a question about which is meant.
Ann is a builder
Bob connects
Ann: spawnitem cure
Ann: spawnitem bane
Ann: get all.phial
Ann: give phial to Bob
Ann does not see: milk
Bob sees: Ann gives you a phial.
