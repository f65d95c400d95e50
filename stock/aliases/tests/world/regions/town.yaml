name: Town
rooms:
  hub:
    name: The Hub
