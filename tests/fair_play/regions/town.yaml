rooms:
  yard: {name: The Yard, exits: {north: lane}, spawns: [{character: teller}, {character: spy}]}
  lane: {name: The Lane, exits: {south: yard}, spawns: [{character: ghost}]}
