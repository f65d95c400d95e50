name: Town
rooms:
  hub:
    name: The Hub
    description: A mural covers the wall.
    attributes: {details: {"mural wall": It shows a heron.}}
    exits:
      inn: inn
      store: store
      cave: cave
      armoury: armoury
      kitchen: kitchen
      pit: pit
      chapel: chapel
      arena: arena
      market: market
      gate: gate
      den: den
      chasm: chasm
      crypt: crypt/porch
      moor: moor/east
      school: school
  inn:
    name: The Inn
    exits: {out: hub}
    spawns: [{item: brass_key}]
  cellar: {name: The Cellar}
  porch: {name: The Porch}
  store:
    name: The Store
    exits: {out: hub}
    spawns:
      - {item: chest, spawns: [{item: coin, quantity: 30}, {item: gem}]}
      - {item: brass_key}
      - {item: bag}
      - {item: box}
      - {item: purse}
      - {item: anvil}
      - {item: brick, quantity: 3}
      - {item: idol}
  cave:
    name: The Cave
    logics: [dark]
    exits: {out: hub}
  armoury:
    name: The Armoury
    exits: {out: hub}
    spawns:
      - {item: sword, quantity: 2}
      - {item: mail}
      - {item: ring, quantity: 3}
      - {item: crown}
      - {item: torch, quantity: 3}
      - {character: knight}
  kitchen:
    name: The Kitchen
    exits: {out: hub}
    spawns:
      - {item: bread, quantity: 2}
      - {item: toadstool}
      - {item: tonic}
      - {item: owl_potion}
      - {item: flask}
      - {item: fountain}
  pit:
    name: The Pit
    exits: {out: hub}
    spawns:
      - {character: rat, respawn: 1m}
      - {character: ogre}
      - {character: dummy}
      - {character: ghost}
  chapel:
    name: The Chapel
    logics: [peaceful]
    exits: {out: hub}
    spawns: [{character: rat}]
  arena: {name: The Arena, attributes: {pvp: true}, exits: {out: hub}}
  market:
    name: The Market
    exits: {out: hub, east: stall}
    spawns: [{character: smith}, {item: gem}, {item: bread}]
  stall: {name: The Stall, exits: {west: market}, spawns: [{character: fence}]}
  gate:
    name: The Gate
    exits: {out: hub, north: keep}
    spawns: [{character: sentry}, {item: permit}]
  keep:
    name: The Keep
    exits: {south: gate}
    spawns: [{character: crier}, {character: constable}, {character: dummy}]
  den: {name: The Den, exits: {out: hub}, spawns: [{character: wolf}]}
  chasm: {name: The Chasm, logics: [deadly], scripted: true}
  school: {name: The School, logics: [quest_giver], attributes: {quest: tour}, exits: {out: hub}}
portals:
  trapdoor:
    name: a trapdoor
    logics: [door]
    attributes: {locked: true, key: brass_key}
    paths:
      - {from: inn, direction: down, to: cellar}
      - {from: cellar, direction: up, to: inn}
  plain:
    logics: [door]
    paths:
      - {from: cellar, direction: east, to: porch}
      - {from: porch, direction: west, to: cellar}
