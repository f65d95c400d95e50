name: The Keep
rooms:
  yard_100:
    name: The Yard
    exits: {north: hall_101, east: lists_102, down: moor/bog_200}
    logics: triggers
    attributes: {triggers: [100, 101, 102, 103, 104, 105, 106, 107]}
    spawns: [{character: porter_100}, {item: pie_101}, {item: snare_102}, {item: egg_103}]
  hall_101:
    name: The Hall
    exits: {south: yard_100}
    spawns: [{character: steward_101}]
  lists_102:
    name: The Lists
    exits: {west: yard_100}
    spawns: [{character: knight_102}, {item: wand}]
  vault_103:
    name: The Vault
portals:
  gate:
    name: the gate
    paths: [{from: hall_101, direction: north, to: vault_103}]
    logics: door
