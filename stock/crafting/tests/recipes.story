Ann: recipes
Ann sees: planks: 2 planks from a log, with a saw.
Ann does not see: inlay
Ann: craft inlay
Ann sees: You don't know how to make that.
Ann: craft crown
Ann sees: You must be level 9
Ann: make plank
Ann sees: You make 2 planks.
Ann: study manual
Ann sees: You learn a recipe: inlay.
Ann: craft tray
Ann sees: Which recipe do you mean: crown, inlay?
rolls are highest
Ann: craft 2 inlay
Ann sees: spoil the materials
Ann sees: You still need a log and an oak bough.
Ann: put plank in sack
Ann: craft patch
Ann sees: You still need a sack.
Ann: get all from sack
Ann: window recipes
Ann: 1
Ann sees: You make a rag.
Bob: craft 5 planks
Bob: items
Bob sees: 6 planks
Bob does not see: log
