items:
  log: {name: a log}
  oak: {extends: log, name: an oak bough}
  plank: {name: a plank, plural: planks, stackable: true}
  saw: {name: a saw}
  tray: {name: a tray}
  ingot: {name: an ingot, plural: ingots, stackable: true}
  nail: {name: a nail, plural: nails, stackable: true}
  anvil: {name: an anvil, logics: [fixture]}
  sack: {name: a sack, logics: [container]}
  rag: {name: a rag}
  manual: {name: a manual, attributes: {teaches_recipes: inlay}}
characters:
  tester: {name: a tester, items: {oak: 1, log: 2, ingot: 4, sack: 1}}
