open: false
rooms:
  deck: {name: Deck, exits: {down: hold}, commands: [sail]}
  hold: {name: Hold, exits: {up: deck}, spawns: [{item: buoy}]}
