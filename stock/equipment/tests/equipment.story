Ann is a builder
Ann: armoury
Ann: look knight
Ann sees: Wielded: a sword
Ann does not see: mail
Ann: get all
Ann: wield sword
Ann sees: You wield a sword.
Ann: wield sword
Ann sees: You would have to remove the sword first.
Ann: wear all
Ann sees: You put on a mail shirt.
Ann sees: You would have to remove the ring first.
Ann sees: You must be level 5 to use the crown.
Ann: wear coin
Ann sees: You can't wear or wield the coin.
restart
Ann: equipment
Ann sees: Wielded: a sword
Ann sees: Finger: a ring
Ann: score
Ann sees: Damage: 7+2, accuracy: 50, armour: 3
Ann: items
Ann sees: a sword (wielded)
Ann: drop mail
Ann sees: You must remove the mail shirt first.
Ann: give mail to knight
Ann sees: You must remove the mail shirt first.
Ann: remove mail
Ann: drop mail
Ann sees: You drop a mail shirt.
Ann: destroyitem sword
Ann: score
Ann sees: Damage: 3+2, accuracy: 50, armour: 0
Ann: remove all
Ann: eq
Ann sees: You aren't wearing or wielding anything.
Ann: drop all
Ann: kill knight
Ann: loot
Ann: items
Ann sees: a sword
Ann does not see: wielded
