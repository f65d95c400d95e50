name: Proving Ground
start: town/hub
players: [tester]
attributes: {flee_chance: 100}
