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
