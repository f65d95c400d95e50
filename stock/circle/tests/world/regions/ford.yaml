name: Ford
attributes: {circle: {zone: 1, min_level: 3, max_level: 6, flags: [grid]}}
rooms:
  green_100:
    name: The Green
    exits: {north: hall_101, east: hill_102, west: lake_103, up: sky_104, south: yard_105, down: den_106}
    spawns: [{character: master_100}, {item: well_100}]
  hall_101:
    name: The Hall
    exits: {south: green_100}
    attributes: {indoors: true, tunnel: true, soundproof: true, no_magic: true}
    spawns:
      - {item: dagger_101}
      - {item: maul_102}
      - {item: circlet_103}
      - {item: halo_104}
      - {item: shackle_105}
      - {item: raft_106}
      - {item: lamp_112}
      - {item: flask_111}
      - {item: sack_113}
  hill_102:
    name: The Peak
    exits: {west: green_100}
    attributes: {sector: mountain}
    spawns: [{character: magpie_104}, {item: wand_107}, {item: scroll_108}, {item: philtre_109}]
  lake_103: {name: The Lake, exits: {east: green_100}, attributes: {sector: deep_water}}
  sky_104: {name: The Sky, exits: {down: green_100}, attributes: {sector: air}}
  yard_105:
    name: The Yard
    exits: {north: green_100}
    spawns: [{character: goat_101}]
  den_106:
    name: The Den
    exits: {up: green_100}
    spawns: [{character: bear_102}, {character: knight_103}]
  shed_107: {name: The Shed, attributes: {indoors: true}, spawns: [{item: dagger_101}]}
  barn_108: {name: The Barn, attributes: {indoors: true}}
portals:
  shed_door:
    name: the wicket
    keywords: [gate]
    logics: door
    paths: [{from: yard_105, direction: east, to: shed_107}, {from: shed_107, direction: west, to: yard_105}]
  barn_door:
    name: the hatch
    keywords: [gate]
    logics: door
    attributes: {locked: true, key: dagger_101}
    paths: [{from: yard_105, direction: west, to: barn_108}, {from: barn_108, direction: east, to: yard_105}]
