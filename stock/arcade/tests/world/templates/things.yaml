items:
  coin: {name: a coin, plural: coins, stackable: true}
  box: {name: a box, logics: [arcade], attributes: {prize: coin, prize_points: 30}}
