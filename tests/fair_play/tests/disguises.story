rolls are lowest
Ann is an admin
Bob connects
Ann: modifyattribute me knows true
Ann: talk vane
Ann sees: You are Ann, and I am Agent Vane.
Ann: addlogic Bob hooded
Bob: talk figure
Bob sees: You are a hooded figure, and I am a hooded figure.
Bob sees: 1) I am Bob.

# A corpse is known only as its owner was, and only to those who were there.
Bob: kill figure
Bob: look
Bob sees: the corpse of a hooded figure
Bob does not see: Vane
Ann: look
Ann sees: the corpse of Agent Vane
Cy: look
Cy sees: Lying here: a corpse
Cy: look vane
Cy sees: You don't see that here.

Ann: modifyattribute me see_invisible true
Ann: north
Cy: north
Ann: kill lady
Ann: look
Ann sees: the corpse of the grey lady
Cy: look
Cy sees: Lying here: a corpse

# An invitation is answered by name.
Ann: addlogic me invisible
Ann: group Cy
Ann sees: Cy can't see you
Ann: trade Cy
Ann sees: Cy can't see you
Cy does not see: trade
