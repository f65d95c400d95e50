name: Town
rooms:
  square: {name: The Square, exits: {north: alley}, spawns: [{item: board}, {item: slate}]}
  alley: {name: An Alley, exits: {south: square}, logics: [board], attributes: {board: chatter}}
