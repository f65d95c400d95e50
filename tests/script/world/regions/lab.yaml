name: The Lab
rooms:
  hall:
    name: Hall
    description: Bare.
    exits: {east: store, north: yard/lawn}
    spawns:
      - {item: penny, quantity: 10}
      - {item: box}
      - {character: clerk, respawn: 1m}
  store: {name: Store, description: Shelves., exits: {west: hall}}
  vault: {name: Vault, description: Cold.}
portals:
  hatch:
    name: a hatch
    paths:
      - {from: hall, direction: down, to: vault}
      - {from: vault, direction: up, to: hall}
