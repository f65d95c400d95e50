# A player learns why no prize came, and of one that was paid while they were away.
Bob connects
Ann: finish Bob 29
Bob sees: A box pays you nothing: you scored 29, and a prize takes 30 points.
Bob: quit
Ann: finish Bob 65
restart
Bob connects
Bob sees: While you were away: A box pays you 2 coins.
Bob: items
Bob sees: 2 coins
Bob: quit
Bob connects
Bob does not see: While you were away
