rooms:
  yard: {name: The Yard, exits: {save: shrine, east: kitchen}, spawns: [{item: pump}, {character: baker}]}
  shrine: {name: The Shrine, logics: [echoing], exits: {out: yard}}
  kitchen: {name: The Kitchen, exits: {west: yard}, spawns: [{character: cook}, {item: egg}]}
