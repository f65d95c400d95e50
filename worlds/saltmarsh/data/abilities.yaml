# One with a `command` is a skill. The others are spells, for `cast`.
clout:
  about: A blow that leaves your foe too dazed to hit back.
  command: clout
  target: enemy
  cooldown: 10s
  does: [{damage: {base: 1d4, stat: brawn, per_point: 0.5}}, {effect: stun}]
  messages:
    you: You clout {target} about the ear.
    target: "{Who} clouts you about the ear."
    others: "{Who} clouts {target} about the ear."
  fails:
    you: You swing at {target}, and clout the air.
    target: "{Who} swings at you, and clouts the air."
    others: "{Who} swings at {target}, and clouts the air."
rescue:
  about: Turns a friend's attackers on you.
  command: rescue
  target: ally
  cooldown: 6s
  does: [{rescue: true}]
  messages:
    you: You shoulder in front of {target}.
    target: "{Who} shoulders in front of you."
    others: "{Who} shoulders in front of {target}."
  fails:
    you: You can't get in front of {target}.
    target: "{Who} tries to get in front of you."
second_wind:
  about: Gets some of your strength back in the middle of a fight.
  command: rally
  fighting: true
  cooldown: 1m
  does: [{restore: {hp: {base: 6, per_level: 2}}}]
  messages:
    you: You spit on your hands, and find your second wind.
    others: "{Who} finds a second wind."
  fails:
    you: You can't catch your breath.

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
  messages:
    you: You step into the shadows.
  fails:
    you: You find nothing big enough to hide behind.
sneak:
  about: Nobody notices you come and go.
  command: sneak
  does: [{effect: sneaking}]
  messages:
    you: You go up on your toes.
  fails:
    you: Your boots squelch too loudly.
backstab:
  about: From hiding, and with a weapon, four blows in one.
  command: backstab
  target: enemy
  needs: {slot: weapon, effect: hiding, surprise: true}
  does: [{strike: 4}]
  messages:
    you: You rise up behind {target}.
    others: "{Who} rises up behind {target}."
  fails:
    you: "{Target} turns round at the wrong moment."
    target: You turn round, and find {who} there.
    others: "{Target} turns round, and finds {who} there."
fling_salt:
  about: A pocketful of salt in the eyes blinds your foe for a while.
  command: fling
  target: enemy
  cooldown: 1m
  save: {stat: wits}
  does: [{effect: blindness}]
  messages:
    you: You fling salt at {target}.
    target: "{Who} flings salt at you."
    others: "{Who} flings salt at {target}."
  fails:
    you: The wind takes your salt.
pick_lock:
  about: Opens a lock without its key.
  command: pick
  target: lock
  cooldown: 5s
  does: [{pick_lock: true}]
  messages:
    you: You feel about in the lock with a bent nail.
    others: "{Who} does something to {target} with a bent nail."
  fails:
    you: The nail slips.
    others: "{Who} fiddles with {target}."
