items:
  coin: {name: a coin, stackable: true}
characters:
  tester:
    name: a tester
    attributes: {hp: 10, max_hp: 100, damage: 1, accuracy: 50}
    items: {coin: 5}
  bear:
    name: a bear
    logics: [reclining, aggressive]
    attributes: {hp: 50, posture: sleeping, damage: 1, accuracy: 50}
