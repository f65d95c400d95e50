Bob connects
Ann: time
Ann sees: It is 8:00 on Moonday, day 1 of Frost, year 650.
wait 75s
Ann sees: Cry 1 at 9.
Ann does not see: Cry 2
Bob: north
wait 15m
Ann sees: Night falls.
Bob does not see: Night falls.
Ann: look
Ann does not see: crier
Bob: look
Bob sees: baker
Ann: light torch
Ann sees: crier
wait until Ann sees: Cry 14 at 22.
# With nobody online, no hours strike, but time passes.
Ann disconnects
Bob disconnects
wait 17h30m
Ann: calendar
Ann sees: It is 22:00 on Sunday, day 1 of Thaw, year 650.
Ann sees: Thaw, 35 days (now)
wait 75s
Ann sees: Cry 15 at 23.
restart
wait 17h30m
Ann: time
Ann sees: day 1 of Frost, year 651.
wait 20m until Ann sees: The sun rises.
