items:
  coin: {name: a coin, plural: coins, stackable: true}
  sword: {name: a sword, attributes: {slot: weapon, damage: 7, value: 20, kind: weapon}}
  mail: {name: a mail shirt, attributes: {slot: body, armour: 3, value: 30, kind: armour}}
  ring: {name: a ring, plural: rings, attributes: {slot: finger, power: 1}}
  crown: {name: a crown, attributes: {slot: head, min_level: 5}}
characters:
  tester:
    name: a tester
    attributes: {hp: 20, damage: 3, accuracy: 50}
    items: {coin: 50}
  knight:
    name: a knight
    logics: [equipped]
    attributes: {hp: 3, accuracy: 50}
    spawns: [{item: sword}, {item: mail, attributes: {spare: true}}]
