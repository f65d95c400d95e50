items:
  coin: {name: a coin, stackable: true}
  clay: {name: a lump of clay, stackable: true, attributes: {weight: 2}}
  pot: {name: a pot, attributes: {weight: 2}}
  statue: {name: a statue, attributes: {weight: 7}}
characters:
  porter:
    name: a porter
    logics: [carrier]
    attributes: {hp: 50, accuracy: 20, damage: 9, max_weight: 10, max_items: 3, bank_balance: 9}
    items: {clay: 5}
  teller: {name: a teller, logics: [banker]}
  spy: {name: Agent Vane, logics: [hooded], dialog: spy, attributes: {hp: 1}}
  ghost: {name: the grey lady, logics: [invisible], attributes: {hp: 1}}
