name: Town
rooms:
  hub:
    name: The Hub
    exits:
      pit: pit
      hut: hut
      chapel: chapel
      north: {to: vault, name: a gate, logics: [door], attributes: {locked: true}}
    spawns:
      - {character: master}
      - {item: scroll}
      - {item: wand}
      - {item: staff}
      - {item: potion}
      - {item: safe}
  pit: {name: The Pit, exits: {out: hub}, spawns: [{character: rat}, {character: ogre}]}
  hut: {name: The Hut, exits: {out: hub}, spawns: [{character: witch}]}
  chapel: {name: The Chapel, logics: [peaceful], exits: {out: hub}, spawns: [{character: rat}]}
  vault: {name: The Vault, exits: {south: hub}, attributes: {no_magic: true}}
