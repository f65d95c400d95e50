name: House
rooms:
  hall:
    name: Hall
    exits: {down: cellar}
    spawns: [{item: coin, quantity: 100}, {item: bag}, {item: box}, {item: sword}]
  cellar:
    name: Cellar
    exits: {up: hall}
    spawns: [{character: rat, respawn: 3s}]
