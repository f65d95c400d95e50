name: The Moor
rooms:
  bog_200:
    name: The Bog
    exits: {up: keep/yard_100, north: tor_201}
    logics: triggers
    attributes: {triggers: [200, 201]}
  tor_201:
    name: The Tor
    logics: triggers
    attributes: {triggers: [202]}
