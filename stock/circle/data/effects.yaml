# Spells give these for a number of hours. One point of `armour` is ten of armour class.
protection: {name: armored, begins: The air hardens around you., ends: The air around you softens., armour: 2}
blessing:
  name: blessed
  begins: Luck is with you.
  ends: Your luck runs out.
  adds: {accuracy: 2, save_spell: -1}
blindness:
  name: blind
  begins: Everything goes black.
  ends: Your sight returns.
  logics: [blind]
  adds: {accuracy: -4, armour: -4}
chill: {name: chilled, begins: Cold saps your limbs., ends: Your limbs thaw., adds: {strength: -1}}
curse:
  name: cursed
  begins: Ill luck settles on you.
  ends: Your ill luck lifts.
  adds: {accuracy: -1, power: -1}
darkness: {duration: 5s, begins: The light drains away., ends: The light seeps back., logics: [dark]}
detect_alignment:
  name: seeing good and evil
  begins: You begin to see into hearts.
  ends: Hearts are closed to you again.
  flags: [see_alignment]
  logics: [second_sight]
detect_invisible:
  name: seeing the invisible
  begins: Your eyes prickle.
  ends: Your eyes stop prickling.
  flags: [see_invisible]
detect_magic:
  name: seeing magic
  begins: You begin to see the shimmer of magic.
  ends: The shimmer of magic fades.
  flags: [see_magic]
  logics: [second_sight]
flying: {begins: Your feet leave the ground., ends: Your weight comes back., flags: [flying]}
hiding:
  name: hidden
  duration: 24h
  logics: [hidden]
  broken_by: [attacking, moving, harm]
invisibility:
  name: invisible
  begins: You fade from sight.
  ends: You can be seen again.
  logics: [invisible]
  armour: 4
  broken_by: [attacking]
night_vision:
  name: seeing in the dark
  begins: The shadows grow thin.
  ends: The shadows close in again.
  night_vision: true
no_track: {name: leaving no trail, flags: [no_track]}
poison:
  name: poisoned
  duration: 15m
  begins: Your stomach turns.
  ends: The sickness passes.
  hp: -2
  every: 75s
  adds: {strength: -2}
protect_evil:
  name: warded against evil
  begins: A ward against evil closes round you.
  ends: Your ward against evil fails.
  flags: [protect_evil]
protect_good: {name: warded against good, flags: [protect_good]}
sanctuary:
  name: in sanctuary
  begins: A pale light surrounds you.
  ends: The pale light around you fades.
  adds: {resistance: 50}
  logics: [resistant]
scuba: {name: breathing water, flags: [scuba]}
sense_life:
  name: sensing life
  begins: You hear every heartbeat near you.
  ends: The heartbeats around you fall silent.
  flags: [see_hidden]
slumber:
  name: in a deep sleep
  begins: You fall into a deep sleep.
  ends: Your sleep grows lighter.
  position: sleeping
  logics: [stunned]
  broken_by: [harm]
sneaking: {logics: [sneaking]}
strength: {name: strong, begins: Your muscles swell., ends: Your strength ebbs., adds: {strength: 1}}
stun: {name: winded, duration: 2s, logics: [stunned]}
waterwalk:
  name: walking on water
  begins: Your feet feel light as cork.
  ends: Your feet grow heavy again.
  flags: [waterwalk]

# These carry whatever numbers worn items, or triggers, add.
equipment: {name: changed by what you wear}
bewitchment: {name: bewitched}
