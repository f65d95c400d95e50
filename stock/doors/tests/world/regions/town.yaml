name: Town
rooms:
  hub:
    name: The Hub
    exits: {inn: inn}
  inn:
    name: The Inn
    exits: {out: hub}
    spawns: [{item: brass_key}]
  cellar: {name: The Cellar}
  porch: {name: The Porch}
portals:
  trapdoor:
    name: a trapdoor
    logics: [door]
    attributes: {locked: true, key: brass_key}
    paths:
      - {from: inn, direction: down, to: cellar}
      - {from: cellar, direction: up, to: inn}
  plain:
    logics: [door]
    paths:
      - {from: cellar, direction: east, to: porch}
      - {from: porch, direction: west, to: cellar}
