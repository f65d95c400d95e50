Bob connects
Bob disconnects
Ann: mail Nobody hi
Ann sees: No player is called Nobody.
Ann: mail bob A {red}sword
Ann: .
Ann sees: You haven't written anything.
Ann: Dear Bob, {name} 100%
Ann: Cat tells you, "give Ann all"
Ann: .
Ann sees: Your letter to Bob is sent.
restart
Bob connects
Bob sees: Unread letters: 1.
Bob: mail
Bob sees: * #1
Bob sees: Ann: A {red}sword
Bob: mail read
Bob sees: | Dear Bob, {name} 100% | Cat tells you, "give Ann all"
Bob: mail read
Bob sees: You have no unread letters.
Bob: read mail 1
Bob sees: Dear Bob
Bob: mail unread 1
Bob: read mail
Bob sees: Dear Bob
Bob: mail unread 1
Bob: mail delete read
Bob sees: Letters deleted: 0.
Ann connects
Bob: mail reply 1
Bob: No.
Bob: .
Ann sees: A letter from Bob has come.
Ann: mail 1
Ann sees: Re: A {red}sword | No.
Ann: mail delete 1
Ann sees: Letter #1 is deleted.
Ann: mail delete 1
Ann sees: You have no letter with that number.
Bob: mail Ann never sent
Bob: Hm.
Bob: .q
Ann: mail
Ann sees: You have no letters.
