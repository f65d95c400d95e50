items:
  coin: {name: a coin, plural: coins, stackable: true}
  gem: {name: a gem, plural: gems, attributes: {value: 10, kind: jewel}}
  brick: {name: a brick, plural: bricks, attributes: {weight: 8}}
  bag: {name: a bag, logics: [container], attributes: {value: 2, max_weight: 20}}
  box: {name: a box, logics: [container]}
