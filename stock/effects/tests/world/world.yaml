name: Effects
start: town/hub
players: [tester]
attributes: {pvp: true}
