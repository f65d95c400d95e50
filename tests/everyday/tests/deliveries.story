Ann: east
Ann: give egg to cook
Ann sees: There is more to do for Two Eggs.
Ann: get egg
Ann: give all.egg to cook
Ann sees: You hand over 2 eggs.
Ann sees: You receive 7 coins.
Ann: give coin to cook
Ann sees: The cook has no use for

# The dialog's own choice finishes it, with all that the choice does.
Bob: ask baker
Bob: 1
Bob: give egg to baker
Bob sees: Quest complete: Glaze
Bob: items
Bob sees: a pie

Cy: east
Cy: quests abandon eg
Cy sees: You give up Two Eggs.
