items:
  coin: {name: a coin, plural: coins, stackable: true}
  bread: {name: a loaf, plural: loaves, stackable: true, attributes: {food: true, restores: {hp: 3}, value: 2}}
  toadstool: {name: a toadstool, attributes: {food: true, effect: poison, duration: 22s}}
  tonic: {name: a tonic, attributes: {potion: true, effect: strength, taste: It burns.}}
  owl_potion: {name: an owl potion, attributes: {potion: true, effect: night_vision}}
  flask: {name: a flask, attributes: {max_sips: 2, liquid: wine, restores: {hp: 1}}}
  fountain: {name: a fountain, logics: [fixture], attributes: {fountain: true}}
characters:
  tester:
    name: a tester
    attributes: {hp: 20, damage: 3, accuracy: 50}
    items: {coin: 50}
