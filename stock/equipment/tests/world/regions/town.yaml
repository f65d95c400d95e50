name: Town
rooms:
  hub:
    name: The Hub
    exits: {armoury: armoury}
  armoury:
    name: The Armoury
    exits: {out: hub}
    spawns:
      - {item: sword, quantity: 2}
      - {item: mail}
      - {item: ring, quantity: 3}
      - {item: crown}
      - {character: knight}
