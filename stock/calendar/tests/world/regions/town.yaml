name: Town
logics: [daylit]
rooms:
  square:
    name: The Square
    exits: {north: bakery, east: vault, south: desert/dune}
    spawns: [{character: crier}]
  bakery:
    name: The Bakery
    attributes: {indoors: true}
    exits: {south: square}
    spawns: [{character: baker}, {character: breeder}]
  vault:
    name: The Vault
    logics: [opening_hours]
    attributes: {hours: [{from: 9, to: 10}]}
    exits: {west: square}
