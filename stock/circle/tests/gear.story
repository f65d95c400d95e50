rolls are 4
Ann: north
Ann: get all
Ann: wield maul
Ann sees: not strong enough
Ann: wear halo
Ann sees: will not be used by one such as you
Ann: drop shackle
Ann sees: It is cursed.
Ann: junk shackle
Ann sees: It is cursed.
Ann: wear circlet
Ann sees: Your feet leave the ground.
Ann: score
Ann sees: 23/33
Ann sees: Armour class: 85
Ann: remove circlet
Ann sees: Your weight comes back.
Ann: score
Ann sees: 23/23
Ann: wear lamp
Ann: extinguish lamp
Ann sees: You put out
Ann: hold dagger
Ann: equipment
Ann sees: Held: a dagger
Ann: remove dagger
Ann: wield dagger
Ann sees: You wield
Ann: remove dagger
Ann: junk dagger
Ann sees: You find 4 coins
Ann: south
Ann: east
Ann: get all
Ann: zap wand magpie
Ann sees: Your magic missile hits the magpie for 5.
Ann: zap wand magpie
Ann sees: no charges left
Ann: quaff philtre
Ann sees: A pale light surrounds you.
wait 3s
Ann: recite scroll
Ann sees: The Green
