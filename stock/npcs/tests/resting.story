# Wanderers rest where nobody is, and wake however a player comes.
Ann is an admin
wait 10m
Ann: eval world.list("character", "sheep")[1]:remaining("Wander") == nil
Ann sees: true
restart
Ann: eval world.raise({type = "MoveCharacter", who = me, room = "moor/west"})
wait 70s
Ann sees: A sheep leaves east.
