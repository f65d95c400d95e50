name: Town
rooms:
  hub:
    name: The Hub
    exits: {kitchen: kitchen, cave: cave}
  cave:
    name: The Cave
    logics: [dark]
    exits: {out: hub}
  kitchen:
    name: The Kitchen
    exits: {out: hub}
    spawns:
      - {item: bread, quantity: 2}
      - {item: toadstool}
      - {item: tonic}
      - {item: owl_potion}
      - {item: flask}
      - {item: fountain}
