rolls are 4
Ann: become mage 30
Ann: cast armor
Ann: cast armor
Ann: effects
Ann sees: 60 min
Ann: cast strength
Ann: cast strength
Ann: score
Ann sees: Strength: 16
Ann: cast 'create food'
Ann sees: a pilgrim's loaf
Ann: cast 'detect poison' loaf
Ann sees: There is no poison
Ann: cast poison loaf
wait 2s
Ann: cast 'detect poison' loaf
Ann sees: There is poison
Ann: cast 'remove poison' loaf
Ann sees: smells sweet
Ann: cast 'locate object' dagger
Ann sees: A dagger: in The Hall
Ann: north
Ann: get dagger
Ann: get flask
Ann: cast armor
Ann sees: Magic does not work here.
Ann: south
Ann: cast 'create water' flask
Ann sees: Water wells up in the flask.
Ann: cast 'enchant weapon' dagger
Ann: cast identify dagger
Ann sees: Power: 2
Ann sees: Qualities: magic
Ann: cast curse dagger
wait 2s
Ann: drop dagger
Ann sees: It is cursed.
Ann: cast 'remove curse' dagger
Ann: cast invisibility dagger
Ann sees: The dagger fades from sight.
Ann: cast 'detect invis'
Ann: cast 'detect magic'
Ann: cast 'detect align'
Ann: south
Ann sees: The goat has a gentle aura.
Ann sees: The dagger shimmers with magic.
Ann: cast 'dispel evil' goat
Ann sees: That has no hold on the goat.
wait 2s
Ann: cast fireball
Ann sees: Your fireball hits the goat for 55.
wait 2s
Ann: cast 'animate dead' corpse
Ann sees: zombie
Ann: order zombie say brains
Ann sees: brains
Ann: cast summon magpie
Ann: cast charm magpie
wait 2s
Ann: order all say yes
Ann sees: magpie says
Ann: cast 'word of recall'
Ann sees: The Green
Ann: cast 'control weather' worse
wait 2s
Ann: cast 'control weather' worse
Ann: cast 'control weather' worse
Ann: weather
Ann sees: A storm is raging.
Ann: cast darkness
Ann: look
Ann sees: dark
wait 6s
Ann: down
Ann: cast charm bear
Ann sees: That has no hold on the bear.
Ann: cast sleep knight
wait 10s
Ann: look knight
Ann sees: The knight is asleep.
Ann: cast teleport
Ann sees: Exits
