characters:
  porter_100: {name: the porter, logics: triggers, attributes: {hp: 5, triggers: [110, 111, 112]}}
  steward_101: {name: the steward, logics: triggers, attributes: {triggers: [120, 121, 122, 123, 124]}}
  knight_102: {name: the knight, logics: triggers, attributes: {hp: 100, triggers: [130, 131, 132, 133]}}
items:
  wand: {name: a wand, attributes: {device: wand, casts: magic_missile, charges: 5}}
  coin: {name: a coin, plural: coins, stackable: true}
  pie_101: {name: a pie, logics: triggers, attributes: {food: true, triggers: 140}}
  snare_102: {name: a snare, logics: triggers, attributes: {triggers: [141, 142]}}
  egg_103: {name: an egg, logics: triggers, attributes: {triggers: 143}}
  cap_104: {name: a cap, attributes: {slot: head}}
