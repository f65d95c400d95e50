items:
  coin: {name: a coin, plural: coins, stackable: true}
  loaf: {name: a loaf, attributes: {value: 2}}
  torch: {name: a torch, logics: [light]}
characters:
  tester: {name: a tester, items: {coin: 50, torch: 1}}
  crier: {name: a crier, logics: [crier]}
  baker:
    name: a baker
    logics: [shop, opening_hours]
    attributes: {stock: [loaf], hours: [{from: 9, to: 12}, {from: 22, to: 2}]}
  dog: {name: a dog}
  breeder:
    name: a breeder
    logics: [pet_shop, opening_hours]
    attributes: {pets: [dog], hours: [{from: 9, to: 12}]}
