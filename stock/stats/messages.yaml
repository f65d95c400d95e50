help:
  score: See your level, health and skills.

experience.gain: You gain {xp} experience.
level_up:
  you: "{bold}You reach level {level}!{/}"
  others: "{Who} reaches level {level}."
score:
  level: "{Who}, level {level}. Experience: {xp}/{max_xp}"
  hp: "Health: {now}/{most}"
  mp: "Mana: {now}/{most}"
  mv: "Stamina: {now}/{most}"
  combat: "Damage: {damage}, accuracy: {accuracy}, armour: {armour}"
  load: "Load: {now}/{most}"
  money: "Money: {money}"
  skill: "{Name}: {value}"
character_window:
  title: Character
  level: Level {level}
  hp: Health
  mp: Mana
  mv: Movement
  xp: Experience
  damage: Damage
  accuracy: Accuracy
  armour: Armour
  money: Money
  skills: Skills
  effects: Effects
prompt_values:
  hp: Hit points
  max_hp: Hit points when unhurt
  mp: Mana
  max_mp: Mana when full
  mv: Movement points
  max_mv: Movement points when rested
  xp: Experience
  level: Level
  room: Where you are
