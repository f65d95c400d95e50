Ann is an admin
Ann: eval world.set("bank_fee", 10)
Ann: deposit all
Ann: withdraw 100
Ann sees: the fee of 10 coins
Ann: withdraw all
Ann sees: You withdraw 90 coins.
Ann sees: The bank charges 9 coins.
Ann: eval me:set("bank_balance", 5000000000)
Ann: withdraw all
Ann does not see: You withdraw
Ann: balance
Ann sees: You have 5000000000 coins in the bank.
Ann: eval world.set("bank_limit", 5000000010)
Ann: window bank
Ann: 1 11
Ann: 2
Ann sees: The bank won't hold that much
Ann: 1 10
Ann: 2
Ann sees: You deposit 10 coins.
