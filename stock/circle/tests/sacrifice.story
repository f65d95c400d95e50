rolls are 4
Ann: sacrifice well
Ann sees: The gods will not take the well.
Ann: north
Ann: sac maul
Ann sees: You offer up a maul
Ann sees: You gain 1 experience.
Ann: look maul
Ann sees: You don't see that here.

# What is not looted is left on the floor.
Ann: south
Ann: south
Ann: autogold
Ann: autosac
Ann: kill goat
wait until Ann sees: You take 100 coins
wait until Ann sees: You offer up the corpse of a goat
Ann: get apple
Ann sees: You pick up an apple.
