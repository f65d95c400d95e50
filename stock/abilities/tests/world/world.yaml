name: Abilities
start: town/hub
players: [tester]
kits: [abilities]
attributes: {flee_chance: 100, heal_every: 1h}
