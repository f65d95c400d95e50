name: Groups
start: town/hub
players: [tester]
