warrior:
  order: 1
  about: The toughest, and the best with a weapon.
  per_level: {hp: 1d6+9, mv: 1d3}
  abilities: {kick: 1, rescue: 3, bandage: 7, track: 9, bash: 12, whirlwind: 16}
mage:
  name: magic user
  order: 2
  about: Frail, with spells that kill.
  per_level: {hp: 1d6+2, mv: 1d3-1}
  abilities: {magic_missile: 1, detect_invisible: 2, detect_magic: 2, chill_touch: 3,
    infravision: 3, invisible: 4, armor: 4, burning_hands: 5, locate_object: 6, strength: 6,
    shocking_grasp: 7, sleep: 8, lightning_bolt: 9, blindness: 9, detect_poison: 10,
    color_spray: 11, energy_drain: 13, curse: 14, poison: 14, fireball: 15, charm: 16, identify: 20,
    fly: 22, enchant_weapon: 26, clone: 30}
cleric:
  order: 3
  about: Heals and protects.
  per_level: {hp: 1d6+4, mv: 1d3-1}
  abilities: {cure_light: 1, armor: 1, create_food: 2, create_water: 2, detect_poison: 3,
    detect_alignment: 4, cure_blind: 4, bless: 5, detect_invisible: 6, blindness: 6, infravision: 7,
    protect_evil: 8, poison: 8, group_armor: 9, cure_critic: 9, summon: 10, remove_poison: 10,
    identify: 11, word_of_recall: 12, darkness: 12, earthquake: 12, dispel_evil: 14,
    dispel_good: 14, sanctuary: 15, call_lightning: 15, heal: 16, control_weather: 17,
    sense_life: 18, harm: 19, group_heal: 22, remove_curse: 26}
thief:
  order: 4
  about: Sneaks, steals and strikes from behind.
  per_level: {hp: 1d7+6, mv: 1d3}
  abilities: {sneak: 1, pick_lock: 2, backstab: 3, steal: 4, hide: 5, track: 6}
