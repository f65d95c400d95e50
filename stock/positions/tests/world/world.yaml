name: Positions
start: town/hub
players: [tester]
attributes: {pvp: true, flee_chance: 100}
