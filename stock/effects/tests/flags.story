Bob connects
Ann: dose invisibility 1m
Bob: look
Bob does not see: Ann
Bob: dose true_sight 5s
Bob: look
Bob sees: Ann
Bob: dose blindness 2s
Bob: look
Bob sees: You can't see a thing!
wait 10s

Bob: dose slumber 1m
Bob: wake
Bob sees: You can't move!
Ann: wake Bob
Ann sees: Bob will not wake.
Ann: kill Bob
Ann sees: You can be seen again.
Bob sees: Your sleep grows lighter.
