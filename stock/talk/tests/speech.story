Bob connects
Cy connects
Ann: whisper bob, it is a trap
Bob sees: Ann whispers to you, "it is a trap"
Cy sees: Ann whispers something to Bob.
Cy does not see: trap
Ann: sayto bob Cy is here
Bob sees: Ann says to you, "Cy is here"
Cy sees: Ann says to Bob, "Cy is here"
Ann: ask bob about the mural
Bob sees: Ann asks you about the mural.
Ann: whisper zed hello
Ann sees: There is nobody like that here.
Ann: whisper bob
Ann sees: What do you want to say to Bob?
Ann: emote 's hat falls off.
Bob sees: Ann's hat falls off.
Ann: :tips @their hat to @bob, takes @bob's hand and writes to a@b and @zed.
Bob sees: Ann tips their hat to you, takes your hand and writes to a@b and @zed.
Cy sees: Ann tips their hat to Bob, takes Bob's hand
Ann: emote pats @cy on @cy.their back.
Cy sees: Ann pats you on your back.
Bob sees: Ann pats Cy on their back.
Ann: gos anyone?
Bob sees: Ann: anyone?
Bob: sleep
Ann: whisper bob psst
Ann sees: Bob can't hear you.
