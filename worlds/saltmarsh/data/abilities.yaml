# One with a `command` is a skill. The others are spells, for `cast`.
clout:
  about: A blow that leaves your foe too dazed to hit back.
  command: clout
  target: enemy
  cooldown: 10s
  does: [{damage: {base: 1d4, stat: brawn, per_point: 0.5}}, {effect: stun}]
rescue:
  about: Turns a friend's attackers on you.
  command: rescue
  target: ally
  cooldown: 6s
  does: [{rescue: true}]
second_wind:
  about: Gets some of your strength back in the middle of a fight.
  command: rally
  fighting: true
  cooldown: 1m
  does: [{restore: {hp: {base: 6, per_level: 2}}}]

marsh_fire:
  about: A green flame that burns even the drowned.
  target: enemy
  cost: {mp: 5}
  save: {stat: wits, half: true}
  does: [{damage: {base: 2d4, per_level: 1, stat: wits, per_point: 0.5}}]
mend:
  about: Closes wounds, your own or a friend's.
  target: ally
  cost: {mp: 6}
  does: [{restore: {hp: {base: 2d4, per_level: 1}}}]
sea_fret:
  about: Wraps your group in a mist that turns blows aside.
  area: group
  cost: {mp: 10}
  does: [{effect: protection}]
spring_tide:
  about: A wave that breaks on all your foes.
  area: foes
  cost: {mp: 12}
  cooldown: 10s
  does: [{damage: {base: 2d6, per_level: 1}}]

hide:
  about: Nobody sees you until you move or attack.
  command: hide
  fighting: false
  does: [{effect: hiding}]
sneak:
  about: Nobody notices you come and go.
  command: sneak
  does: [{effect: sneaking}]
backstab:
  about: From hiding, and with a weapon, four blows in one.
  command: backstab
  target: enemy
  needs: {slot: weapon, effect: hiding, surprise: true}
  does: [{strike: 4}]
pick_lock:
  about: Opens a lock without its key.
  command: pick
  target: lock
  cooldown: 5s
  does: [{pick_lock: true}]
