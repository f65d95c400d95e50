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
