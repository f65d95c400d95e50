name: Crypt
reset: 15m
rooms:
  porch:
    name: The Crypt Porch
    exits: {out: town/hub}
    attributes: {alarm: quiet, resets: [alarm]}
    spawns:
      - item: box
        attributes: {closed: true}
        spawns: [{item: coin, quantity: 10}, {item: bag, spawns: [{item: gem, quantity: 2}]}]
  tomb: {name: The Tomb}
portals:
  slab:
    name: a slab
    logics: [door]
    paths:
      - {from: porch, direction: down, to: tomb}
      - {from: tomb, direction: up, to: porch}
