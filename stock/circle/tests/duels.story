# The other bouts of world/data/bouts.yaml are run in the same way, with a longer wait.
Ann: duel novice 1000
wait 13h
Ann sees: alike
