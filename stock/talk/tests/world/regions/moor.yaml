name: Moor
rooms:
  east: {name: East Moor, exits: {out: town/hub}}
