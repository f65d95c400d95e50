name: Town
rooms:
  hub:
    name: The Hub
    exits:
      pit: pit
      hut: hut
      chapel: chapel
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
  vault: {name: The Vault, attributes: {no_magic: true}}
portals:
  gate:
    name: a gate
    logics: [door]
    attributes: {locked: true}
    paths:
      - {from: hub, direction: north, to: vault}
      - {from: vault, direction: south, to: hub}
