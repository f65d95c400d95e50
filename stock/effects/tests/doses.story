# A shorter dose does not cut a longer one short.
Ann: dose strength 100s
Ann: dose strength 10s
wait 20s
Ann: effects
Ann sees: You are strong for another 80 s.

# A stronger one takes over, and then the weaker one goes on.
Ann: dose strength 30s 3
Ann: dose strength 20s 2
Ann: score
Ann sees: Damage: 4+6
restart
Ann connects
wait 31s
Ann does not see: ebbs
Ann: score
Ann sees: Damage: 4+2
wait 50s
Ann sees: Your strength ebbs.

Ann: dose protection always
Ann: dose protection 5s 2
wait 1h
Ann: effects
Ann sees: You are protected.
Ann: score
Ann sees: armour: 3

Ann: swell
Ann: swell
wait 30s
Ann: score
Ann sees: Health: 120/120
wait 31s
Ann: score
Ann sees: Health: 100/100
