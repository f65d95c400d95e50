items:
  coin: {name: a coin, plural: coins, stackable: true}
characters:
  tester: {name: a tester, items: {coin: 100}}
  teller: {name: a teller, logics: [banker]}
