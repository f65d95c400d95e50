Ann: untie
Ann: east
Ann: say catch me
Ann: west
Ann: north
wait 30s until Ann sees: The knight attacks you
