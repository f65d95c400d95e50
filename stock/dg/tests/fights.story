rolls are lowest
Ann: untie
Ann: east
Ann: kill knight
Ann sees: The blow becomes 30.
Ann does not see: I yield
wait until Ann sees: I yield at 40.
