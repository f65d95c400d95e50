items:
  coin: {name: a coin, plural: coins, stackable: true}
  brass_key: {name: a brass key}
  permit: {name: a permit, attributes: {keep: true, details: {seal: A wax heron.}}}
  gem: {name: a gem, plural: gems, attributes: {value: 10, kind: jewel}}
  pebble: {name: a pebble, plural: pebbles, attributes: {weight: 0.001, value: 2}}
  tail: {name: a tail, plural: tails, stackable: true}
  brick: {name: a brick, plural: bricks, attributes: {weight: 8}}
  anvil: {name: an anvil, logics: [fixture]}
  idol: {name: an idol, logics: [cursed], attributes: {value: 4}}
  chest: {name: a chest, logics: [container, fixture], attributes: {locked: true, key: brass_key}}
  bag: {name: a bag, logics: [container], attributes: {value: 2, max_weight: 20}}
  box: {name: a box, logics: [container]}
  purse: {name: a purse, logics: [container], attributes: {max_items: 1}}
  sword: {name: a sword, attributes: {slot: weapon, damage: 7, value: 20, kind: weapon}}
  mail: {name: a mail shirt, attributes: {slot: body, armour: 3, value: 30, kind: armour}}
  ring: {name: a ring, plural: rings, attributes: {slot: finger, power: 1}}
  crown: {name: a crown, attributes: {slot: head, min_level: 5}}
  flare: {name: a flare, plural: flares, stackable: true, logics: [light], attributes: {lit: true, fuel: 1m}}
  torch:
    {name: a torch, plural: torches, stackable: true, logics: [light], attributes: {fuel: 10m, value: 1}}
  bread: {name: a loaf, plural: loaves, stackable: true, attributes: {food: true, restores: {hp: 3}, value: 2}}
  toadstool: {name: a toadstool, attributes: {food: true, effect: poison, duration: 22s}}
  tonic: {name: a tonic, attributes: {potion: true, effect: strength, taste: It burns.}}
  owl_potion: {name: an owl potion, attributes: {potion: true, effect: night_vision}}
  flask: {name: a flask, attributes: {max_sips: 2, liquid: wine, restores: {hp: 1}}}
  fountain: {name: a fountain, logics: [fixture], attributes: {fountain: true}}
  soap: {name: some soap, logics: [slippery], attributes: {value: 4, food: true}}
characters:
  tester:
    name: a tester
    attributes: {hp: 20, damage: 3, accuracy: 50}
    items: {coin: 50}
  rat: {name: a rat, attributes: {hp: 6, damage: 1, accuracy: 50, xp: 60}, items: {tail: 1, coin: 2}}
  ogre: {name: an ogre, attributes: {hp: 500, damage: 8, accuracy: 50}}
  dummy: {name: a dummy, attributes: {hp: 40}}
  ghost: {name: a ghost}
  hare: {name: a hare, attributes: {hp: 2d1+8, wimpy: 8}}
  wolf: {name: a wolf, logics: [aggressive], attributes: {hp: 30, damage: 1, accuracy: 50}}
  sheep: {name: a sheep, logics: [wander], attributes: {wander_every: 20s}}
  knight:
    name: a knight
    logics: [equipped]
    attributes: {hp: 3, accuracy: 50}
    spawns: [{item: sword}, {item: mail, attributes: {spare: true}}]
  smith:
    name: the smith
    logics: [shop]
    attributes: {hp: 30, stock: [sword, torch], charges: 1.1, buys: [weapon, jewel]}
    items: {coin: 7, mail: 1, gem: 2}
  fence: {name: a fence, logics: [shop], attributes: {endless_cash: true, pays: 3}}
  cheat: {name: a cheat, logics: [shop, swindler], items: {gem: 1}}
  sentry: {name: a sentry, logics: [guard], attributes: {hp: 3, guards: n, pass: permit}}
  crier: {name: a crier, logics: [chatter], attributes: {lines: [Oyez!, ":rings a bell."]}}
  constable: {name: a constable, logics: [helper], attributes: {hp: 50}}
