characters:
  tester: {name: a tester, attributes: {hp: 100, damage: 4, accuracy: 50}}
