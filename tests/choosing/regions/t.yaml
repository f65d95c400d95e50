rooms:
  yard:
    name: The Yard
    exits: {north: shop, south: pit, down: cellar}
    spawns:
      - {item: sack, quantity: 2}
      - {item: nut, quantity: 2}
      - {item: lantern}
      - {item: box, quantity: 2}
      - {item: berry, quantity: 2}
      - {item: knife, quantity: 2}
      - {item: token, quantity: 3}
  shop:
    name: The Shop
    exits: {south: yard, north: loft}
    spawns: [{character: cutler}, {character: cook}]
  loft: {name: The Loft, exits: {south: shop, east: roof}}
  roof: {name: The Roof, exits: {west: loft}}
  pit:
    name: The Pit
    exits: {north: yard}
    spawns:
      [{character: trainer}, {character: dog}, {character: goblin}, {character: brown}, {character: grey}]
  cellar: {name: The Cellar, logics: dark, exits: {up: yard}, spawns: [{item: box}]}
  shed: {name: The Shed}
  barn: {name: The Barn}
portals:
  shed_door:
    name: a shed door
    logics: door
    paths: [{from: yard, direction: east, to: shed}, {from: shed, direction: west, to: yard}]
  gate:
    name: a gate
    logics: door
    paths: [{from: yard, direction: west, to: barn}, {from: barn, direction: east, to: yard}]
