Ann: kitchen
Ann: get all
Ann: eat tonic
Ann sees: You can't eat the tonic.
Ann: eat toadstool
Ann sees: You feel very sick.
Ann: effects
Ann sees: You are poisoned for another 22 s.
wait 9s
Ann: eat loaf
Ann sees: You regain 1 hp.
Ann: items
Ann sees: a loaf
Ann does not see: toadstool
restart
Ann connects
wait 15s
Ann sees: The sickness passes.
wait 1m
Ann: score
Ann sees: Health: 20/20

Ann: quaff tonic
Ann sees: It burns.
Ann: score
Ann sees: Damage: 3+2
wait 5m
Ann sees: Your strength ebbs.
Ann: score
Ann sees: Damage: 3,

Ann: drink flask
Ann sees: You drink wine from the flask.
Ann: fill flask
Ann sees: The flask holds something else.
Ann: empty flask
Ann: drink from flask
Ann sees: The flask is empty.
Ann: fill flask from fountain
Ann: look in flask
Ann sees: The flask holds water. Sips left: 2.
Ann: drink fountain
Ann sees: You drink water from the fountain.

Ann: drink owl
Ann: out
Ann: cave
Ann sees: The Cave
