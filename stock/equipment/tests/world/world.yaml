name: Equipment
start: town/hub
players: [tester]
