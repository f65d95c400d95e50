name: Town
rooms:
  hub:
    name: The Hub
    exits: {moor: moor/east}
