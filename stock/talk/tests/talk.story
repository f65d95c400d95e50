Bob connects
Bob sees: The bridge is open again.
Cat is a builder
Cat connects
Ann: smile
Bob sees: Ann smiles.
Ann: bow to Bob
Ann sees: You bow to Bob.
Bob sees: Ann bows to you.
Cat sees: Ann bows to Bob.
Ann: hug
Ann sees: Whom?
Ann: socials
Ann sees: wink

Cat: moor
Ann: ooc {red}hello {who}
Cat sees: [OOC] Ann: {red}hello {who}
Ann: shout hey
Bob sees: [Shout] Ann: hey
Cat does not see: hey
Cat: builders psst
Cat sees: psst
Ann does not see: psst
Bob: ooc off
Ann: ooc again
Bob does not see: again
Bob: channels
Bob sees: The ooc channel is off.
Bob does not see: builders

Bob: reply what
Bob sees: Nobody has told you anything.
Ann: tell Bob hi
Bob: reply yes?
Ann sees: Bob tells you
Bob: ignore ann
Ann: say listen
Bob does not see: listen
Ann: tell Bob listen
Ann sees: Bob is ignoring you.
Ann: smile
Bob does not see: smiles
Ann: follow Bob
Ann sees: Bob is ignoring you.
Bob: unignore Ann
Ann: say listen
Bob sees: listen
