Ann is a builder
Ann: times 51 alias a# look
Ann sees: You can't have more than 50 aliases.
Ann: alias a1 look;look;look;look;look;look;look;look;look;look;look
Ann sees: 10 commands
Ann: alias aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa look
Ann sees: 10 commands
Ann: alias a1 say aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
Ann sees: 10 commands
Ann: bug aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
Ann sees: 1000
Ann: times 21 bug number #
Ann sees: Too many reports are waiting.

Ann: spawnitem box
Ann: assort 103 box
Ann: look in box
Ann sees: pebble 100 and 3 more

Ann: teleport market
Ann: spawncharacter fence
Ann: spawnitem 25 sword
Ann: get all.sword
Ann: sell all.sword
Ann: list
Ann sees: a sword: 20 coins (20 left)

Ann: teleport stall
Ann: assort 203 fence
Ann: list
Ann sees: and 3 more.
Ann: assort 797 fence
Ann: buy 101 #1
Ann sees: That is too much for one deal.
Ann: spawnitem gem
Ann: get gem
Ann: sell gem
Ann sees: The fence has no room for more.
Ann: assort 997 me
Ann: buy 2 #1
Ann sees: Your hands are full.
Ann: drop all
wait 1s

Ann: teleport arena
Ann: spawncharacter knight
Ann: assort 1001 knight
Ann: kill knight
Ann sees: A knight drops pebble 999.
Ann does not see: drops pebble 998.

Ann: teleport inn
Ann: parade 52
Ann: out
Ann: look
Ann sees: a ghost (x50)
Ann: haunt 19
Bob: follow Ann
Bob sees: Ann has too many followers.
Ann: shun 100
Ann: ignore Bob
Ann sees: You can't ignore more than 100 players.

Ann: group Bob
Bob: group Ann
Cat connects
Ann: group Cat
Cat: group Ann
Dan connects
Ann: group Dan
Dan: group Ann
Eve connects
Ann: group Eve
Eve: group Ann
Fay connects
Ann: group Fay
Fay: group Ann
Gus connects
Ann: group Gus
Gus: group Ann
Hal connects
Ann: group Hal
Hal: group Ann
Ivy connects
Ann: group Ivy
Ivy: group Ann
Jon connects
Ann: group Jon
Jon: group Ann
Kit connects
Ann: group Kit
Ann sees: The group is full.

Ann: teleport hub
Ann: spawncharacter smith
Ann: buy 2147483647 torches
Ann sees: That is too much for one deal.
Ann: grumble 979
Bob: bug the last
Bob does not see: Too many reports
Bob: bug one more
Bob sees: Too many reports are waiting.
