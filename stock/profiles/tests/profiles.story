Bob connects
Ann: title the {red}Bold
Bob: who
Bob sees: Ann the {red}Bold
Bob sees: Online (2)
Ann: describe me Tall, and wet.
Bob: look ann
Bob sees: Tall, and wet.
Ann: afk making tea
Bob: tell ann hello
Bob sees: Ann is away from the keyboard: making tea
Bob: who
Bob sees: (away)
Ann: look
Ann sees: You are no longer away.
Ann: title aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
Ann sees: The most is 60 characters.
Ann: description
Ann: Muddy to the knees.
Ann: .
Ann: quit
restart
Bob: finger ann
Bob sees: Ann the {red}Bold, level 1
Bob sees: Muddy to the knees.
Bob sees: Last seen
Bob: ignore Ann
Bob: finger ann
Bob does not see: Bold
Bob does not see: Muddy
Bob: finger zed
Bob sees: There is no player of that name.
