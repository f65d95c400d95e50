items:
  coin: {name: a coin, plural: coins, stackable: true}
  token: {extends: coin, name: a token}
  groat: {extends: coin, name: a groat, plural: bits}
  farthing: {extends: groat, name: a farthing, plural: bits}
  fire: {name: a fire dart, attributes: {value: 9}}
  ice: {name: an ice dart, attributes: {value: 8}}
  dart: {name: a dart, attributes: {value: 2}}
  cap: {name: a cap, attributes: {slot: head, value: 4}}
  mug: {name: a mug, attributes: {max_sips: 3}}
  dry_mug: {extends: mug, attributes: {sips: 0}}
  cider: {name: a jug, attributes: {value: 5, max_sips: 4, liquid: cider}}
  milk: {name: a jug, attributes: {value: 5, max_sips: 4, liquid: milk}}
  cure: {name: a cure, logics: vague, attributes: {max_sips: 1, liquid: water}}
  bane: {name: a bane, logics: vague, attributes: {max_sips: 1, liquid: milk}}
  pie: {name: a pie, attributes: {value: 1, food: true}}
  sack: {name: a leather sack, logics: container}
  nut: {name: a hazel nut}
  lantern: {name: a brass lantern, logics: light}
  box: {name: a box}
  berry: {name: a berry}
  knife: {name: a knife}
  goose: {name: a toy goose, stackable: true}
  staff: {name: a staff to lean on, stackable: true}
  talisman: {name: a talisman, stackable: true}
  ox: {name: an ox, stackable: true}
  yard_key: {name: a key to the yard}
  key_ring: {name: a key ring}
characters:
  hero:
    name: a hero
    attributes: {hp: 200, accuracy: 20, damage: 1}
    items: {coin: 100, cap: 2, mug: 2}
  cutler: {name: the cutler, logics: shop, attributes: {stock: [fire, ice, dart], buys: false}}
  cook: {name: the cook, logics: shop, attributes: {stock: [cider, milk, pie]}, items: {coin: 50}}
  trainer: {name: a dog trainer, attributes: {hp: 500}}
  dog: {name: a black dog, attributes: {hp: 500}}
  goblin: {name: a goblin, attributes: {hp: 500}}
  brown: {name: a brown rat, attributes: {hp: 500}}
  grey: {name: a grey rat, attributes: {hp: 500}}
