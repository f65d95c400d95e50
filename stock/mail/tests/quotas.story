Bob connects
Dan connects
Ann: mail Bob one
Ann: 1
Ann: .
Ann: mail Bob two
Ann: 2
Ann: .
Ann: mail Bob three
Ann sees: Bob has too many of your letters already.
# The box fills while Cat writes. Her letter is kept until there is room.
Cat: mail Bob slow
Cat: Worth the wait.
Dan: mail Bob quick
Dan: 3
Dan: .
Cat: .
Cat sees: Bob's mailbox is full.
Bob: mail delete 1
Cat: .
Cat sees: Your letter to Bob is sent.
Bob: mail 4
Bob sees: | Worth the wait.
Bob: mail 4
Bob disconnects
Bob connects
Bob sees: Unread letters: 2.
Ann: mail Cat
Ann: 3
Ann: .
Ann: mail Cat
Ann: 4
Ann: .
Ann: mail Dan
Ann sees: You have sent many letters.
wait 1h
Ann: mail Dan
Ann sees: A letter to Dan
