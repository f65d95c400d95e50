items:
  coin: {name: a coin, plural: coins, stackable: true}
  bread: {name: a loaf, attributes: {food: true}}
  knife: {name: a knife, attributes: {slot: weapon, damage: 3}}
  scroll: {name: a scroll of fire, attributes: {device: scroll, casts: fire_bolt, cast_level: 10}}
  wand: {name: a wand, attributes: {device: wand, casts: leech, charges: 1}}
  staff: {name: a staff, attributes: {device: staff, casts: leech}}
  potion: {name: a potion, attributes: {potion: true, casts: [ward, rally], cast_level: 5}}
  safe: {name: a safe, logics: [container, fixture], attributes: {locked: true, pickproof: true}}
characters:
  tester:
    name: a tester
    attributes: {hp: 40, damage: 1, accuracy: 50}
    items: {coin: 12}
  rat: {name: a rat, attributes: {hp: 6, damage: 1, accuracy: 50, xp: 100}}
  ogre: {name: an ogre, attributes: {hp: 200, damage: 4, accuracy: 50}, items: {coin: 9}}
  wolf: {name: a wolf, attributes: {hp: 20, damage: 2, accuracy: 50}}
  witch:
    name: a witch
    logics: [caster]
    attributes: {hp: 50, damage: 1, cast_chance: 100, abilities: {leech: 100, mend: 100}}
  master: {name: the master, logics: [trainer], attributes: {fee: 4, pupils: warrior}}
