items:
  coin: {name: a coin, plural: coins, stackable: true}
  sword: {name: a sword, plural: swords, attributes: {value: 20, weight: 5}}
  bread: {name: a loaf, plural: loaves, attributes: {food: true}}
  bag: {name: a bag, logics: [container], items: {coin: 7}}
  idol: {name: an idol, attributes: {weight: 90}}
characters:
  trader: {name: a trader, logics: [carrier], attributes: {hp: 20}, items: {coin: 50, bread: 1}}
  smith: {name: the smith, logics: [shop], attributes: {stock: [sword]}}
