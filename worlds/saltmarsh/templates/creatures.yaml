characters:
  cat:
    name: a ginger cat
    description: She has been asked about the rats, and has declined.
    logics: [wander]

  gull:
    name: a one-legged gull
    description: The other leg is in there somewhere. It gets more crusts this way.
    logics: [wander, chatter]
    attributes:
      lines: [":laughs at nothing.", ":eyes your pockets."]

  heron:
    name: a grey heron
    description: It looks like an umbrella that has been left out in all weathers.
    logics: [wander]
    attributes: {wander_every: 45s}

  # The fights, from easiest to hardest. What a creature carries is found on its corpse.
  rat:
    name: a cellar rat
    plural: cellar rats
    description: Sleek, damp and full of cheese.
    attributes: {hp: 6, damage: 1d2, xp: 10}
    items: {coin: 1}

  crab:
    name: a shore crab
    description: It is the size of a footstool, and regards the wreck as its own.
    room_line: A shore crab raises its claws at you.
    attributes: {hp: 12, damage: 1d3, armour: 2, xp: 25}
    items: {pearl: 1}

  sexton:
    name: the drowned sexton
    description: >
      Water runs steadily from his sleeves. He holds the bell's tongue like a
      baby, and he does not mean to give it up.
    room_line: The drowned sexton stands with his back to you, counting.
    logics: [chatter]
    attributes:
      hp: 30
      level: 3
      damage: 1d5
      xp: 80
      drowned: true # our own attribute, which logics/salted.lua reads
      chatter_every: 15s
      lines: [Eleven. Twelve. Thirteen., It is my bell. They only borrowed it.]
    items: {tongue: 1}

  eel:
    name: the great eel
    description: Every pie in town is a relation, and it knows.
    room_line: The great eel lifts its head from the water.
    logics: [aggressive]
    attributes: {hp: 50, level: 4, damage: 1d6, xp: 150}
    items: {pearl: 3}

  # These three live on the hulk, and are too much for one player alone.
  convict:
    name: a barnacled convict
    plural: barnacled convicts
    description: He got seven years, and nobody has told him that they are up.
    logics: [aggressive, helper]
    attributes: {hp: 24, level: 2, damage: 1d5, xp: 50}

  turnkey:
    name: the turnkey
    description: His keys have rusted into one lump, all but the cabin's.
    logics: [caster]
    attributes: {hp: 45, level: 3, damage: 1d6, xp: 120, abilities: {clout: 70}}
    items: {cabin_key: 1}

  captain:
    name: the captain
    description: She went down with her ship, which then failed to sink.
    room_line: The captain is waiting for her soup.
    logics: [caster]
    attributes: {hp: 70, mp: 25, level: 4, damage: 1d6, xp: 300, abilities: {marsh_fire: 80}}
    items: {coin: 40, chest_key: 1}

  terrier: # sold at the kennels
    name: a terrier
    keywords: [dog]
    description: It is mostly eyebrows, and afraid of nothing but baths.
    attributes: {pet_price: 40, hp: 10, damage: 1d3}
