# Played on the import of tbaMUD's own world.
Ann: look
Ann sees: The Temple Of Midgaard
Ann: south
Ann: south
Ann: west
Ann: north
Ann: buy bread
Ann sees: You buy a bread for 14 gold coins.
Ann: south
Ann: west
Ann: west
Ann: close gate
Ann: west
Ann sees: The gate is closed.
Ann: open gate
Ann: west
Ann sees: Outside The West Gate
Ann: close gate

# Bob is made strong, so that the dice cannot decide the fight.
Bob is an admin
Bob: goto grubby_inn_3048
Bob: eval me:set("power", 50)
Bob: eval me:set("accuracy", 50)
Bob: kill beggar
wait 30s
Bob: look
Bob sees: corpse
Bob does not see: A beggar is here

# The zone resets.
wait 15m
Bob: look
Bob sees: A beggar is here
Ann: east
Ann sees: Inside The West Gate

# The castle's guards bar the treasury, and stand by each other.
Bob: eval world.raise{type = "ForceTransport", who = me, room = require("dg_rules").find("room", 15036)}
Bob: east
Bob does not see: Treasury
Bob: eval me:set("power", 0)
Bob: eval me:set("max_hp", 5000)
Bob: eval me:set("hp", 5000)
Bob: kill dick
wait until Bob sees: For the king and his house!
