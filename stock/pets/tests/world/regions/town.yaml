name: Town
rooms:
  shop: {name: The Shop, exits: {north: yard}, spawns: [{character: dealer}]}
  yard: {name: The Yard, exits: {south: shop}, spawns: [{character: rat}]}
