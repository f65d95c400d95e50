name: Town
rooms:
  hub:
    name: The Hub
    exits: {pit: pit, inn: inn}
  inn:
    name: The Inn
    exits: {out: hub}
  pit:
    name: The Pit
    exits: {out: hub}
    spawns:
      - {character: rat, respawn: 1m}
