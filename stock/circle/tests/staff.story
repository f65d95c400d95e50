# The skill kick does not take the moderators' command from them.
Ann is a moderator
Bob connects
Bob: kick Ann
Bob sees: You must practise kick
Ann: kick master
Ann sees: You must practise kick
Ann: kick Bob
Ann sees: Bob has been kicked.

# Builders go by number, and the inventory leaves out what is worn.
Cleo is a builder
Cleo: goto 101
Cleo: get circlet
Cleo: get dagger
Cleo: wear circlet
Cleo: i
Cleo sees: dagger
Cleo does not see: circlet
