items:
  coin: {name: a coin, plural: coins, stackable: true}
  tail: {name: a tail, plural: tails, stackable: true}
characters:
  tester:
    name: a tester
    attributes: {hp: 20, damage: 3, accuracy: 50}
    items: {coin: 50}
  rat: {name: a rat, attributes: {hp: 6, damage: 1, accuracy: 50, xp: 60}, items: {tail: 1, coin: 2}}
