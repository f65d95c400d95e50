name: Town
rooms:
  square:
    name: The square
    exits: {north: lane}
    spawns: [{character: smith}, {item: bag}, {item: idol}]
  lane: {name: The lane, exits: {south: square}}
