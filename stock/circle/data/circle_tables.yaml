# The numbers of CircleMUD's rules.

# `thaco`, `experience` and the saves go by level, from 1. NPCs save as warriors. `priorities` get
# the best rolls first. Practice adds between `least_gain` and `most_gain`, up to `best_skill`.
# Each title lasts three levels.
classes:
  mage:
    priorities: [intelligence, wisdom, dexterity, strength, constitution, charisma]
    casts: true
    best_skill: 95
    least_gain: 25
    most_gain: 100
    titles: [Dabbler, Page-turner, Charm-maker, Spellwright, Stormcaller, Flamebinder, Runemaster,
      Starwatcher, Lorekeeper, High Mage]
    thaco: [20, 20, 20, 19, 19, 19, 18, 18, 18, 17, 17, 17, 16, 16, 16, 15, 15, 15, 14, 14, 14, 13,
      13, 13, 12, 12, 12, 11, 11, 11]
    experience: [1, 2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000, 750000,
      1125000, 1500000, 1875000, 2250000, 2625000, 3000000, 3375000, 3750000, 4000000, 4300000,
      4600000, 4900000, 5200000, 5500000, 5950000, 6400000, 6850000, 7400000, 8000000]
    save_paralysis: [70, 69, 68, 67, 66, 65, 63, 61, 60, 59, 57, 55, 54, 53, 53, 52, 51, 50, 48, 46,
      45, 44, 42, 40, 38, 36, 34, 32, 30, 28]
    save_rod: [55, 53, 51, 49, 47, 45, 43, 41, 40, 39, 37, 35, 33, 31, 30, 29, 27, 25, 23, 21, 20,
      19, 17, 15, 14, 13, 12, 11, 10, 9]
    save_petrification: [65, 63, 61, 59, 57, 55, 53, 51, 50, 49, 47, 45, 43, 41, 40, 39, 37, 35, 33,
      31, 30, 29, 27, 25, 23, 21, 19, 17, 15, 13]
    save_breath: [75, 73, 71, 69, 67, 65, 63, 61, 60, 59, 57, 55, 53, 51, 50, 49, 47, 45, 43, 41,
      40, 39, 37, 35, 33, 31, 29, 27, 25, 23]
    save_spell: [60, 58, 56, 54, 52, 50, 48, 46, 45, 44, 42, 40, 38, 36, 35, 34, 32, 30, 28, 26, 25,
      24, 22, 20, 18, 16, 14, 12, 10, 8]
  cleric:
    priorities: [wisdom, intelligence, strength, dexterity, constitution, charisma]
    casts: true
    best_skill: 95
    least_gain: 25
    most_gain: 100
    titles: [Candle-bearer, Bell-ringer, Almsgiver, Pilgrim, Preacher, Shrine-keeper, Wonder-worker,
      Oracle, Hierarch, Living Saint]
    thaco: [20, 20, 20, 18, 18, 18, 16, 16, 16, 14, 14, 14, 12, 12, 12, 10, 10, 10, 8, 8, 8, 6, 6,
      6, 4, 4, 4, 2, 2, 2]
    experience: [1, 1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000, 450000, 675000, 900000,
      1125000, 1350000, 1575000, 1800000, 2100000, 2400000, 2700000, 3000000, 3250000, 3500000,
      3800000, 4100000, 4400000, 4800000, 5200000, 5600000, 6000000, 6400000, 7000000]
    save_paralysis: [60, 59, 48, 46, 45, 43, 40, 37, 35, 34, 33, 31, 30, 29, 27, 26, 25, 24, 23, 22,
      21, 20, 18, 15, 14, 12, 10, 9, 8, 7]
    save_rod: [70, 69, 68, 66, 65, 63, 60, 57, 55, 54, 53, 51, 50, 49, 47, 46, 45, 44, 43, 42, 41,
      40, 38, 35, 34, 32, 30, 29, 28, 27]
    save_petrification: [65, 64, 63, 61, 60, 58, 55, 53, 50, 49, 48, 46, 45, 44, 43, 41, 40, 39, 38,
      37, 36, 35, 33, 31, 29, 27, 25, 24, 23, 22]
    save_breath: [80, 79, 78, 76, 75, 73, 70, 67, 65, 64, 63, 61, 60, 59, 57, 56, 55, 54, 53, 52,
      51, 50, 48, 45, 44, 42, 40, 39, 38, 37]
    save_spell: [75, 74, 73, 71, 70, 68, 65, 63, 60, 59, 58, 56, 55, 54, 53, 51, 50, 49, 48, 47, 46,
      45, 43, 41, 39, 37, 35, 34, 33, 32]
  thief:
    priorities: [dexterity, strength, constitution, intelligence, wisdom, charisma]
    best_skill: 85
    least_gain: 0
    most_gain: 12
    skills: {sneak: 10, hide: 5, steal: 15, backstab: 10, pick_lock: 10, track: 10}
    titles: [Urchin, Lookout, Lightfinger, Latch-lifter, Roof-runner, Night-walker, Fence, Shadow,
      Guild Knife, Unseen Hand]
    thaco: [20, 20, 19, 19, 18, 18, 17, 17, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10,
      9, 9, 8, 8, 7, 7, 6, 6]
    experience: [1, 1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000, 440000,
      660000, 880000, 1100000, 1500000, 2000000, 2500000, 3000000, 3500000, 3650000, 3800000,
      4100000, 4400000, 4700000, 5100000, 5500000, 5900000, 6300000, 6650000, 7000000]
    save_paralysis: [65, 64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46,
      45, 44, 43, 42, 41, 40, 39, 38, 37, 36]
    save_rod: [70, 68, 66, 64, 62, 60, 58, 56, 54, 52, 50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30,
      28, 26, 24, 22, 20, 18, 16, 14, 13]
    save_petrification: [60, 59, 58, 58, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42,
      41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31]
    save_breath: [80, 79, 78, 77, 76, 75, 74, 73, 72, 71, 70, 69, 68, 67, 66, 65, 64, 63, 62, 61,
      60, 59, 58, 57, 56, 55, 54, 53, 52, 51]
    save_spell: [75, 73, 71, 69, 67, 65, 63, 61, 59, 57, 55, 53, 51, 49, 47, 45, 43, 41, 39, 37, 35,
      33, 31, 29, 27, 25, 23, 21, 19, 17]
  warrior:
    priorities: [strength, dexterity, constitution, wisdom, intelligence, charisma]
    best_skill: 80
    least_gain: 0
    most_gain: 12
    titles: [Spear-carrier, Shield-bearer, Skirmisher, Sellsword, Outrider, Banner-guard, Captain,
      Marshal, Warlord, Living Legend]
    thaco: [20, 19, 18, 17, 16, 15, 14, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1]
    experience: [1, 2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000, 500000, 750000, 1000000,
      1250000, 1500000, 1850000, 2200000, 2550000, 2900000, 3250000, 3600000, 3900000, 4200000,
      4500000, 4800000, 5150000, 5500000, 5950000, 6400000, 6850000, 7400000, 8000000]
    save_paralysis: [70, 68, 67, 65, 62, 58, 55, 53, 52, 50, 47, 43, 40, 38, 37, 35, 32, 28, 25, 24,
      23, 22, 20, 19, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0,
      0, 0, 0]
    save_rod: [80, 78, 77, 75, 72, 68, 65, 63, 62, 60, 57, 53, 50, 48, 47, 45, 42, 38, 35, 34, 33,
      32, 30, 29, 27, 26, 25, 24, 23, 22, 20, 18, 16, 14, 12, 10, 8, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0,
      0, 0, 0]
    save_petrification: [75, 73, 72, 70, 67, 63, 60, 58, 57, 55, 52, 48, 45, 43, 42, 40, 37, 33, 30,
      29, 28, 26, 25, 24, 23, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
      2, 1, 0, 0, 0, 0]
    save_breath: [85, 83, 82, 80, 75, 70, 65, 63, 62, 60, 55, 50, 45, 43, 42, 40, 37, 33, 30, 29,
      28, 26, 25, 24, 23, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
      0, 0, 0, 0]
    save_spell: [85, 83, 82, 80, 77, 73, 70, 68, 67, 65, 62, 58, 55, 53, 52, 50, 47, 43, 40, 39, 38,
      36, 35, 34, 33, 31, 30, 29, 28, 27, 25, 23, 21, 19, 17, 15, 13, 11, 9, 7, 6, 5, 4, 3, 2, 1, 0,
      0, 0, 0]

# These go by a score, from 0 to 25. Strength goes on with 18/50, 18/75, 18/90, 18/99 and 18/100.
strength:
  to_hit: [-5, -5, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 4, 4, 5, 6, 7, 1,
    2, 2, 2, 3]
  damage: [-4, -4, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14,
    3, 3, 4, 5, 6]
  carries: [0, 3, 3, 10, 25, 55, 80, 90, 100, 100, 115, 115, 140, 140, 170, 170, 195, 220, 255, 640,
    700, 810, 970, 1130, 1440, 1750, 280, 305, 330, 380, 480]
  wields: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 40, 40, 40, 40, 40, 40,
    40, 22, 24, 26, 28, 30]
dexterity:
  armour_class: [6, 5, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -4, -4, -5, -5, -5,
    -6, -6]
  steal: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 15,
    20, 20, 25, 25, 25]
  pick_lock: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 20,
    20, 25, 25, 25, 30, 30]
  sneak: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -20, -15, -10, -5, 0, 0, 0, 0, 5, 10, 15, 15,
    15, 20, 20, 25, 25]
  hide: [-60, -50, -45, -40, -35, -30, -25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 0, 5, 10, 15, 15, 20,
    20, 20, 25, 25]
constitution:
  hp: [-4, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6, 6]
intelligence:
  learning: [3, 5, 7, 8, 9, 10, 11, 12, 13, 15, 17, 19, 22, 25, 30, 35, 40, 45, 50, 53, 55, 56, 57,
    58, 59, 60]
wisdom:
  practices: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 3, 3, 3, 4, 5, 6, 6, 6, 6, 7, 7, 7]

# A step costs the mean of its two rooms' movement points. `sign` stands for the room on a map.
sectors:
  inside: {cost: 1, sign: " "}
  city: {cost: 1, sign: "#"}
  field: {cost: 2, sign: "."}
  forest: {cost: 3, sign: T}
  hills: {cost: 4, sign: "n"}
  mountain: {cost: 6, sign: A}
  shallow_water: {cost: 4, sign: "~"}
  deep_water: {cost: 1, sign: "=", needs: [boat, waterwalk, flying]}
  air: {cost: 1, sign: "*", needs: [flying]}
  underwater: {cost: 5, sign: o, needs: [scuba]}

# The hours that four sips give.
liquids:
  water: {drunk: 0, hunger: 1, thirst: 10}
  beer: {drunk: 3, hunger: 2, thirst: 5}
  wine: {drunk: 5, hunger: 2, thirst: 5}
  ale: {drunk: 2, hunger: 2, thirst: 5}
  dark ale: {drunk: 1, hunger: 2, thirst: 5}
  whisky: {drunk: 6, hunger: 1, thirst: 4}
  lemonade: {drunk: 0, hunger: 1, thirst: 8}
  firebreather: {drunk: 10, hunger: 0, thirst: 0}
  local speciality: {drunk: 3, hunger: 3, thirst: 3}
  slime mold juice: {drunk: 0, hunger: 4, thirst: -8}
  milk: {drunk: 0, hunger: 3, thirst: 6}
  tea: {drunk: 0, hunger: 1, thirst: 6}
  coffee: {drunk: 0, hunger: 1, thirst: 6}
  blood: {drunk: 0, hunger: 2, thirst: -1}
  salt water: {drunk: 0, hunger: 1, thirst: -2}
  clear water: {drunk: 0, hunger: 0, thirst: 13}

# What an hour restores to a player of ages 15, 30, 45, 60 and 80, and what a position adds to it.
regain:
  hp: {by_age: [12, 20, 32, 16, 10], sleeping: 0.5, resting: 0.25, sitting: 0.125, casters: 0.5}
  mp: {by_age: [8, 12, 16, 12, 10], sleeping: 1, resting: 0.5, sitting: 0.25, casters: 2}
  mv: {by_age: [20, 24, 20, 16, 12], sleeping: 0.5, resting: 0.25, sitting: 0.125, casters: 1}

# The numbers of what spells and commands need from the world.
vnums: {clone: 10, clone_material: 161, zombie: 11, donations: 3063}
