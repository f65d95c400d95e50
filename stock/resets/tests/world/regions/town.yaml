name: Town
rooms:
  hub:
    name: The Hub
    exits: {crypt: crypt/porch}
