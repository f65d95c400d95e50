wrecker:
  order: 1
  about: Stands in front, hits hard, and takes blows meant for friends.
  adds: {brawn: 4, armour: 1}
  pools: {hp: 6}
  per_level: {hp: 7}
  abilities: {clout: 1, rescue: 1, second_wind: 3}
witch:
  order: 2
  about: Burns foes and mends friends, for as long as the mana lasts.
  adds: {wits: 4}
  pools: {mp: 24}
  per_level: {hp: 3, mp: 6}
  abilities: {marsh_fire: 1, mend: 1, sea_fret: 3, spring_tide: 4}
smuggler:
  order: 3
  about: Goes unseen, opens any lock, and strikes once from behind.
  flags: [night_vision]
  per_level: {hp: 5}
  abilities: {hide: 1, backstab: 1, pick_lock: 1, sneak: 2, fling_salt: 3}
