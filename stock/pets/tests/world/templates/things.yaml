items:
  coin: {name: a coin, plural: coins, stackable: true}
  collar: {name: a collar, attributes: {slot: neck}}
  biscuit: {name: a dog biscuit, attributes: {value: 1}}
characters:
  tester: {name: a tester, attributes: {hp: 20, damage: 1}, items: {coin: 100}}
  dog: {name: a dog, attributes: {pet_price: 30, hp: 10, damage: 4}, items: {collar: 1}}
  bear: {name: a bear, attributes: {pet_price: 500}}
  dealer: {name: a dealer, logics: [pet_shop, shop], attributes: {pets: [dog, bear], stock: biscuit}}
  rat: {name: a rat, attributes: {hp: 8, damage: 1, xp: 40}}
