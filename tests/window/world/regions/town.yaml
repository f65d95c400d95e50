name: Town
rooms:
  square:
    name: The square
    exits: {north: lane}
    spawns:
      - {character: smith}
      - {character: ferryman}
      - {item: bag}
      - {item: idol}
  lane:
    name: The lane
    exits: {south: square, shop: square, window: square}
    spawns: [{item: torch}]
