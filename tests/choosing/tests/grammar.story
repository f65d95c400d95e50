Bob: look
Ann: pick up brass lantern
Ann sees: You pick up a brass lantern
Ann: hold it
Ann sees: You light a brass lantern
Ann: put it down
Ann sees: You drop a brass lantern
Ann: get hazel nut
Ann: put hazel nut leather sack
Ann sees: You put a hazel nut
Ann: get all sack
Ann sees: You take a hazel nut
Ann: put 5 coins sack
Ann sees: You put 5 coins
Ann: get coins sack
Ann sees: You take 5 coins
Ann: give bob 2 coins
Bob sees: Ann gives you 2 coins
Ann: give hazel nut bob
Bob sees: Ann gives you a hazel nut
Ann: get all sacks
Ann sees: You pick up a leather sack
Ann: t Bob, hi
Bob sees: Ann tells you, "hi"
Ann: "well met"
Bob sees: Ann says, "well met"
Ann: !
Bob sees: Ann says, "well met"
Ann: sc
Ann sees: Health
Ann: dr mug
Ann sees: You drink
Ann: we
Ann sees: The gate is closed
Ann: nor
Ann sees: The Shop
Ann: gove
Ann sees: Did you mean "give"?
Ann: dive
Ann sees: There is no command "dive". Type help
Ann: pick up
Ann sees: Usage: get
Ann: res
Ann sees: rest
Ann: sl
Ann sees: sleep
