name: The Yard
rooms:
  lawn: {name: Lawn, description: Green., exits: {south: lab/hall}}
