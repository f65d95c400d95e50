Bob: look
Ann: get box; drop it;say one; two ;)
Ann sees: You pick up a box
Ann sees: You drop a box
Bob sees: Ann says, "one; two ;)"
Ann: t bob a;b
Bob sees: Ann tells you, "a;b"
Ann: alias gb get berry; get knife
Ann: look;gb;say done
Ann sees: You pick up a berry
Ann sees: You pick up a knife
Ann sees: You say, "done"
Ann: 2ne;say there
Ann sees: The Loft
Ann sees: The Roof
Ann sees: You say, "there"
# A walk stops at the first step that fails.
Ann: 2w2s
Ann sees: You can't go that way.
Ann: look
Ann sees: The Loft
Ann: 999n
Ann sees: A route is up to 100 steps
