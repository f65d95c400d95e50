warrior:
  order: 1
  about: Hits hard, and guards friends.
  adds: {might: 4}
  pools: {hp: 10}
  per_level: {hp: 9}
  abilities: {bash: 1, rescue: 1, cleave: 2}
  items: {knife: 1}
mage:
  about: Frail, with many spells.
  adds: {wits: 4}
  pools: {mp: 100}
  per_level: {hp: 2, mp: 10}
  abilities:
    {fire_bolt: 1, fire_storm: 1, mend: 1, ward: 1, lull: 1, call_wolf: 1, homeward: 1, beckon: 1,
     gloom: 1, enchant: 1, appraise: 1, befriend: 1, make_bread: 1, rally: 1, gild: 1, leech: 2}
thief:
  about: Strikes from the shadows.
  abilities: {hide: 1, sneak: 1, pick_lock: 1, backstab: 1, steal: 1, track: 1}
  items: {knife: 1}
