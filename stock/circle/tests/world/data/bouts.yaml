# `won`, in per cent, and `seconds` were measured over 10,000 fights in tbaMUD's own fight code.
novice:
  won: 80.7
  seconds: 38.29
  player: {class: warrior, level: 1, hp: 22, armour: 0,
    strength: 16, dexterity: 15, intelligence: 10, wisdom: 12}
  mob: {level: 1, hp: 14, accuracy: 0, armour: 1, damage: 1d4, power: 0, corpse: false}
veteran:
  won: 41.4
  seconds: 54.32
  weapon: 1d8
  player: {class: warrior, level: 5, hp: 70, armour: 4,
    strength: 18, dexterity: 16, intelligence: 10, wisdom: 12}
  mob: {level: 6, hp: 90, accuracy: 3, armour: 5, damage: 2d6, power: 2, corpse: false}
mage:
  won: 77.2
  seconds: 31.53
  weapon: 1d4
  player: {class: mage, level: 3, hp: 26, armour: 2,
    strength: 11, dexterity: 14, intelligence: 17, wisdom: 15}
  mob: {level: 2, hp: 22, accuracy: 1, armour: 2, damage: 1d6, power: 0, corpse: false}
thief:
  won: 26.8
  seconds: 163.13
  weapon: 1d12
  player: {class: thief, level: 20, hp: 620, armour: 10,
    strength: 14, dexterity: 18, intelligence: 12, wisdom: 9}
  mob: {level: 20, hp: 150, accuracy: 12, armour: 12, damage: 4d6, power: 8, corpse: false}
