rolls are lowest
Ann: north
Ann: get dagger
Ann: south
Ann: east
Ann: drop dagger
wait 11s
Ann sees: magpie picks up a dagger
