# A player who is asked nothing is a male warrior. Every die shows 4.
rolls are 4
Ann: score
Ann sees: Class: warrior
Ann sees: Health: 23/23
Ann sees: Experience: 0/1999
Ann sees: Armour class: 100
Ann: say who
Ann sees: male Warrior 1 0 12 1
Ann: kick master
Ann sees: You must practise kick
Ann: practice kick
Ann sees: reach 12%
Ann: practice kick
Ann: practice kick
Ann sees: no practices left
Ann: time
Ann sees: Deepwinter
Ann: finger ann
Ann sees: Ann the Spear-carrier
Ann: levels
Ann sees: Level 4: 8000 experience, the Shield-bearer
Ann: say bless
Ann sees: blessed 1
Ann: score
Ann sees: 23/28
Ann: up
Ann sees: The Sky

# When the spell ends in mid-air, the way down is still open.
wait 3m
Ann sees: Your weight comes back.
Ann: down
Ann sees: The Green
Ann: up
Ann sees: You would have to fly.
