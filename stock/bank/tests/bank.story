Ann: deposit 30 coins
Ann sees: You deposit 30 coins.
Ann: deposit 71
Ann sees: You don't have that much with you.
Ann: deposit -5
Ann sees: Say how much
Ann: deposit 5 swords
Ann sees: Say how much
Ann: withdraw 99999999999999999999999
Ann sees: You don't have that much in the bank.
Ann: withdraw 10
restart
Ann: items
Ann sees: 80 coins
Ann: balance
Ann sees: You have 20 coins in the bank.
Ann: out
Ann: withdraw all
Ann sees: There is no bank here.
Ann: bank
Ann sees: The Hall
Ann: deposit all
Bob connects
Bob disconnects
Ann: transfer 30 coins to bob
Ann sees: You transfer 30 coins to Bob.
Ann: transfer 6 bob
Ann sees: You transfer 6 coins to Bob.
Ann: transfer bob 4 coins
Ann sees: You transfer 4 coins to Bob.
Ann: transfer bob
Ann sees: Say how much, and to whom
Ann: transfer 1 to Ann
Ann sees: That money is yours already.
Bob: bank
Bob sees: You have 40 coins in the bank.
Bob sees: +30  from Ann
Bob: ignore Ann
Ann: transfer 1 to Bob
Ann: balance
Ann sees: You have 60 coins in the bank.
