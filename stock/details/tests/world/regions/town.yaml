name: Town
rooms:
  hub:
    name: The Hub
    description: A mural covers the wall.
    attributes: {details: {"mural wall": It shows a heron.}}
    exits: {gate: gate}
  gate:
    name: The Gate
    exits: {out: hub}
    spawns: [{item: permit}]
