Bob connects
Ann: stand
Ann sees: You are already standing.
Ann: sit down
Bob sees: Ann sits down.
Ann: den
Ann sees: You are sitting. Type "stand" first.
Ann: rest
Ann: kill Bob
Ann sees: You are resting.
Ann: say still here
Bob sees: still here
Ann: sleep
restart
Bob connects
Ann: look
Ann sees: You are asleep.
Ann: drop coin
Ann sees: You are asleep.
Bob: say psst
Ann does not see: psst
Bob: tell Ann hello
Ann sees: hello
Bob: look
Bob sees: Ann (asleep)
Bob: look Ann
Bob sees: Ann is asleep.
Bob: wake Ann
Ann sees: Bob wakes you, and you sit up.
Bob: wake Ann
Bob sees: Ann is not asleep.
Ann: sleep
Ann: wake up
Ann sees: You stand up.

# Sleep heals three times as fast.
Ann: sleep
wait 11s
Ann: score
Ann sees: Health: 40/100
Bob: score
Bob sees: Health: 20/100

Bob: kill Ann
Ann sees: You wake.
Ann sees: You hit Bob
Ann: rest
Ann sees: Not in the middle of a fight!

# A sleeper starts no fight.
Ann: flee
wait 10s
Ann does not see: attacks
Ann: kill bear
Ann sees: The bear wakes.
