items:
  coin: {name: a coin, plural: coins, stackable: true}
characters:
  tester: {name: a tester, items: {coin: 8}}
  clerk: {name: a clerk, logics: [postmaster]}
