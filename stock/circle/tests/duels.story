# The other bouts of world/data/bouts.yaml are run in the same way, with a longer wait.
Ann: duel mage 1000
wait 11h
Ann sees: alike
