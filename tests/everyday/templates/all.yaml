items:
  coin: {name: a coin, plural: coins, stackable: true}
  egg: {name: an egg, plural: eggs}
  pie: {name: a pie}
  pump: {name: a pump, commands: [use]}
characters:
  hand: {name: a farmhand, attributes: {hp: 20}, items: {egg: 1}}
  cook: {name: the cook, logics: [quest_giver], attributes: {quest: eggs}}
  baker: {name: the baker, dialog: baker, items: {pie: 1}}
