# Many who wake together, by the look-out's timer, are no fault.
Ann is an admin
Ann: goto moor/west
Ann: spawncharacter 100 sheep
Ann: modifyattribute character:sheep wander_every 1s
Ann: goto town/hub
Ann does not see: There is no
wait 2m
Ann: eval world.raise({type = "MoveCharacter", who = me, room = "moor/west"})
wait until Ann sees: A sheep leaves east.
Ann does not see: starts another at once
