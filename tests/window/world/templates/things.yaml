items:
  coin: {name: a coin, plural: coins, stackable: true}
  sword:
    name: a sword
    plural: swords
    description: It has seen better days, and some worse ones.
    attributes: {slot: weapon, damage: 1d8, value: 20, weight: 5}
  bread: {name: a loaf, plural: loaves, attributes: {food: true, value: 2}}
  scroll:
    name: a very long scroll of 天地玄黃宇宙洪荒日月盈昃辰宿列張 and <b>other</b> & sundry wisdom
    attributes: {value: 1500}
  bag: {name: a bag, logics: [container], items: {coin: 7}}
  torch: {name: a torch, logics: [light]}
  idol: {name: an idol, attributes: {weight: 90}}
characters:
  trader: {name: a trader, logics: [carrier], attributes: {hp: 20}, items: {coin: 50, bread: 1}}
  smith:
    name: the smith
    logics: [shop]
    attributes: {stock: [sword, bread, scroll]}
    items: {coin: 200}
  ferryman: {name: the ferryman, dialog: ferryman}
