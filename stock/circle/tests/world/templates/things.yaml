items:
  coin: {name: a coin, plural: coins, stackable: true}
  well_100: {name: a well, logics: [fixture], attributes: {fountain: true}}
  dagger_101:
    name: a dagger
    attributes: {kind: weapon, slot: weapon, other_slots: [held], damage: 1d4, attack: pierce, value: 64}
  maul_102: {name: a maul, attributes: {kind: weapon, slot: weapon, damage: 3d6, weight: 21}}
  circlet_103:
    name: a circlet
    attributes: {slot: head, armour: 1.5, max_hp: 10, confers: [flying]}
  halo_104: {name: a halo, attributes: {slot: head, circle: {flags: [anti_neutral]}}}
  shackle_105: {name: a shackle, logics: [cursed], attributes: {slot: wrist}}
  raft_106: {name: a raft, attributes: {kind: boat}}
  wand_107: {name: a wand, attributes: {device: wand, casts: [magic_missile], cast_level: 5, charges: 1}}
  scroll_108: {name: a scroll, attributes: {device: scroll, casts: [word_of_recall], cast_level: 5}}
  philtre_109: {name: a philtre, attributes: {potion: true, casts: [armor, sanctuary], cast_level: 5}}
  apple_110: {name: an apple, attributes: {food: true, fills: 12, value: 5}}
  flask_111: {name: a flask, attributes: {max_sips: 20, sips: 0}}
  lamp_112: {name: a lamp, logics: [light], attributes: {slot: light}}
  sack_113: {name: a sack, logics: [container]}
characters:
  traveller: {name: a traveller, logics: [carrier]}
  master_100: {name: the master, logics: [trainer, triggers], attributes: {triggers: [100]}}
  goat_101:
    name: a goat
    items: {coin: 100, apple_110: 1}
    attributes:
      {level: 2, hp: 20, damage: 1, attack: bite, xp: 6000, alignment: 800, circle: {flags: [memory]}}
  bear_102:
    name: a bear
    logics: [aggressive, reclining]
    attributes: {level: 5, hp: 500, damage: 1, posture: sleeping, circle: {flags: [aggressive, no_charm]}}
  knight_103:
    name: a knight
    logics: [aggressive]
    attributes: {level: 5, hp: 500, damage: 1, circle: {flags: [hates_evil]}}
  magpie_104: {name: a magpie, logics: [scavenger], attributes: {hp: 5}}
  double_10: {name: a double, attributes: {hp: 10}}
  zombie_11: {name: a zombie, attributes: {hp: 10}}
