name: Town
rooms:
  hub: {name: The Hub, exits: {den: den}}
  den: {name: The Den, exits: {out: hub}, spawns: [{character: bear}]}
