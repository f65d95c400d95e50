poison:
  name: poisoned
  duration: 1m
  begins: You feel very sick.
  ends: The sickness passes.
  hp: -1
  accuracy: -1
regeneration:
  name: regenerating
  duration: 1m
  begins: Your wounds begin to knit.
  ends: Your wounds stop knitting.
  hp: 2
  cures: [poison]
strength:
  name: strong
  duration: 5m
  begins: You feel stronger.
  ends: Your strength ebbs.
  power: 2
protection:
  name: protected
  duration: 5m
  begins: Your skin hardens.
  ends: Your skin softens again.
  armour: 3
blessing:
  name: blessed
  duration: 5m
  begins: Luck is with you.
  ends: Your luck runs out.
  accuracy: 2
night_vision:
  name: seeing in the dark
  duration: 10m
  begins: The shadows grow thin.
  ends: The shadows close in again.
  night_vision: true
invisibility:
  name: invisible
  duration: 5m
  begins: You fade from sight.
  ends: You can be seen again.
  logics: [invisible]
  broken_by: [attacking]
true_sight:
  name: seeing the unseen
  duration: 10m
  begins: Your eyes prickle.
  ends: Your eyes stop prickling.
  flags: [see_invisible, see_hidden]
blindness:
  name: blind
  duration: 30s
  begins: Everything goes black.
  ends: Your sight returns.
  logics: [blind]
  accuracy: -4
sanctuary:
  name: warded
  duration: 1m
  begins: A pale light surrounds you.
  ends: The pale light around you fades.
  adds: {resistance: 50}
  logics: [resistant]
stun:
  name: stunned
  duration: 4s
  begins: Your head spins.
  ends: Your head clears.
  logics: [stunned]
slumber:
  name: in a deep sleep
  duration: 1m
  begins: You fall into a deep sleep.
  ends: Your sleep grows lighter.
  position: sleeping
  logics: [stunned]
  broken_by: [harm]
hiding:
  name: hidden
  duration: 1h
  ends: You are no longer hidden.
  logics: [hidden]
  broken_by: [attacking, moving, harm]
sneaking:
  duration: 5m
  ends: You stop sneaking.
  logics: [sneaking]
  broken_by: [attacking]
