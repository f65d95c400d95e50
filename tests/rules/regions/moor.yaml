name: Moor
rooms:
  east: {name: East Moor, exits: {out: town/hub, west: west, north: hut}}
  west: {name: West Moor, exits: {east: east}, spawns: [{character: sheep}]}
  hut: {name: The Hut, attributes: {no_npcs: true}, exits: {south: east}}
