# Whatever logics do in the middle of the rules, nothing is made or lost.
Ann is a builder
Ann: drop coins
Ann: teleport riot/yard
Ann: do region Begin
Ann: teleport town/hub
wait 15m
restart
Ann: teleport riot/alley
Ann: audit
Ann sees: coin=1000. gem=20. sword=5. torch=30. box=4.
Ann sees: Attack Buy
Ann sees: Death Decay Flee Hit Light PutItem Remove Sell TakeItem Wear
