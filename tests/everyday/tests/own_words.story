# Whatever the world already answers to comes before stock's habits.
Ann: use egg
Ann sees: The pump gurgles.
Ann: time egg
Ann sees: Three minutes.
Ann: time
Ann sees: Usage: time EGG
Ann does not see: or time
Ann: sca
Ann sees: You scatter grain.
Ann: gossip hello
Ann sees: [Rumour]
Ann: finger Ann
Ann sees: There is no command
Ann: save
Ann sees: The Shrine
Ann: save
Ann sees: There is no need
Ann: recall
Ann sees: The shrine answers.
Ann: sleep
Ann sees: The shrine answers.
Ann: use egg
Ann sees: You can't think how
