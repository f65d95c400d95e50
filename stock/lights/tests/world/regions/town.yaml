name: Town
rooms:
  hub:
    name: The Hub
    exits: {cave: cave, armoury: armoury}
  cave:
    name: The Cave
    logics: [dark]
    exits: {out: hub}
  armoury:
    name: The Armoury
    exits: {out: hub}
    spawns:
      - {item: torch, quantity: 3}
